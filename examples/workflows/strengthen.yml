# Each week, finds the changes to the source that no test notices, and proposes tests that do.
name: Strengthen

on:
  schedule:
    - cron: '41 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  strengthen:
    runs-on: ubuntu-latest
    environment: patchgate # holds the key
    permissions:
      contents: write # for the branch patchgate/…
      pull-requests: write # for the pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: npm ci
      - uses: OWNER/patchgate@v0 # zizmor: ignore[unpinned-uses]
        with:
          mode: strengthen
          test-command: npm test
          mutate: src/**
          endpoint: ${{ vars.PATCHGATE_ENDPOINT }}
          model: ${{ vars.PATCHGATE_MODEL }}
          api-key: ${{ secrets.PATCHGATE_API_KEY }}
          publish: pull-request
