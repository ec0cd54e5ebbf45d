# Releases the version that "npm run release" stamped on the default branch. CONTRIBUTING.md has the steps.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - name: Require the default branch
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: |
          echo '::error::A release is made from the default branch.'
          exit 1
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 20
          package-manager-cache: false
      - name: Require the real owner
        run: |
          named=$(node -p 'require("./package.json").repository')
          if [ "${named,,}" != "github:${GITHUB_REPOSITORY,,}" ]; then
            echo "::error::The workflows call $named. Run: npm run release -- --owner $GITHUB_REPOSITORY_OWNER"
            exit 1
          fi
      - run: .ci/github-runner
      - name: Check the bundles, the stamps and all else
        run: .ci/run --strict

  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # for the tags
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true
      - name: Tag the version, and move the major tag
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          scripts/release/tag.sh
