# Spreads the candidates over a matrix, and keeps code that a model wrote away from the key and the write token.
name: Fix in three jobs

on:
  push:
    branches: [main]

permissions: {}

concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  # Holds the key. Runs the project's tests, and no candidate.
  sample:
    runs-on: ubuntu-latest
    environment: patchgate # holds the key
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: npm ci
      - id: sample
        uses: OWNER/patchgate@v0 # zizmor: ignore[unpinned-uses]
        with:
          mode: sample
          test-command: npm test
          endpoint: ${{ vars.PATCHGATE_ENDPOINT }}
          model: ${{ vars.PATCHGATE_MODEL }}
          api-key: ${{ secrets.PATCHGATE_API_KEY }}
          candidates: 16
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: patches
          path: ${{ steps.sample.outputs.patches-dir }}

  # Runs the candidates. Holds no secret.
  try:
    needs: sample
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        part: [1, 2, 3]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: npm ci
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: patches
          path: ${{ runner.temp }}/patches
      - id: try
        uses: OWNER/patchgate@v0 # zizmor: ignore[unpinned-uses]
        with:
          test-command: npm test
          patches: ${{ runner.temp }}/patches/*.diff
          shard: ${{ matrix.part }}/3
      - if: ${{ !cancelled() && steps.try.outputs.report-path }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: report-${{ matrix.part }}
          path: ${{ steps.try.outputs.report-path }}
          overwrite: true

  # Holds the write token. Runs no code of the project. It also runs after a failure, to name it.
  merge:
    needs: try
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write # for the branch patchgate/…
      pull-requests: write # for the pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: report-*
          path: ${{ runner.temp }}/reports
      - uses: OWNER/patchgate@v0 # zizmor: ignore[unpinned-uses]
        with:
          mode: merge
          reports: ${{ runner.temp }}/reports/**/*.json
          publish: pull-request
