# Users write `@v0`, so publishing v0.3.1 moves the tag v0 to it.
name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency: ${{ github.workflow }}

jobs:
  major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          fetch-depth: 0
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if ! [[ $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "The release's tag must look like v1.2.3." >&2
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          newest=$(git tag --list "$major.*" --sort=-version:refname | grep -Ex 'v[0-9]+\.[0-9]+\.[0-9]+' | head -n 1)
          if [[ $newest != "$TAG" ]]; then
            echo "$major stays, since $newest is newer than $TAG."
          elif git show-ref --quiet --verify "refs/tags/$major"; then
            gh api --method PATCH "repos/$GITHUB_REPOSITORY/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "repos/$GITHUB_REPOSITORY/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
