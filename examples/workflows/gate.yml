# Make the job "verify" a required check. It needs no model and no secret, so it also works for forks.
# To clear a `review`, read the findings and add the label patchgate-approved.
name: Gate

on:
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]
  merge_group:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # Give this job no `if`: GitHub counts a skipped check as passed.
  verify:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 2
      - run: npm ci
      - uses: OWNER/patchgate@v0 # zizmor: ignore[unpinned-uses]
        with:
          mode: verify
          test-command: npm test
          # The act of labelling approves, not the label, so it holds for one commit only.
          # A pull request enters the merge queue only after this check has passed on it.
          approved: >-
            ${{ github.event_name == 'merge_group' ||
            (github.event.action == 'labeled' &&
            github.event.label.name == 'patchgate-approved' &&
            github.event.sender.type == 'User' &&
            github.event.sender.login != github.event.pull_request.user.login) }}

  # Takes a spent label off, ready to be added again. The gate does not depend on it.
  unlabel:
    if: >-
      github.event.action == 'synchronize' &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      contains(github.event.pull_request.labels.*.name, 'patchgate-approved')
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write # to remove the label
    steps:
      - run: gh api --method DELETE "repos/$GITHUB_REPOSITORY/issues/$NUMBER/labels/patchgate-approved"
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
