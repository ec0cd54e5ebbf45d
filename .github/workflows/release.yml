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
      - name: Require the App that pushes the tags
        if: vars.RELEASE_APP_CLIENT_ID == ''
        run: |
          echo '::error::Set the variable RELEASE_APP_CLIENT_ID and the secret RELEASE_APP_KEY, as CONTRIBUTING.md says.'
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
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          micromamba-version: 2.9.0-0
          init-shell: none
      - run: .ci/github-runner
      - name: Check the bundles, the stamps and all else
        run: .ci/run --strict

  tag:
    needs: check
    runs-on: ubuntu-latest
    environment: release
    timeout-minutes: 10
    permissions: {}
    steps:
      # A release's commits change workflow files, which the workflow's own token may never push.
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.RELEASE_APP_CLIENT_ID }}
          private-key: ${{ secrets.RELEASE_APP_KEY }}
          permission-contents: write
          permission-workflows: write
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          token: ${{ steps.app.outputs.token }}
          persist-credentials: true
      - name: Tag the version, and move the major tag
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          scripts/release/tag.sh
