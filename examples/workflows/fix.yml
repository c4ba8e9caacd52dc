# Runs the tests on each pull request. If they are red, a comment offers the smallest patch that holds up.
name: Fix a red build

on: pull_request

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    environment: patchgate # holds the key
    permissions:
      contents: read
      pull-requests: write # for the comment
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
          publish: comment
