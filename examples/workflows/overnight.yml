# Runs the default branch's tests each night. If they are red, a pull request with a fix is waiting in the morning.
name: Overnight

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  fix:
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
          test-command: npm test
          endpoint: ${{ vars.PATCHGATE_ENDPOINT }}
          model: ${{ vars.PATCHGATE_MODEL }}
          api-key: ${{ secrets.PATCHGATE_API_KEY }}
          publish: pull-request
