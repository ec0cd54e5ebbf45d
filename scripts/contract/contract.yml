# Put this on the scratch repository's default branch, as .github/workflows/contract.yml.
name: contract
on:
  workflow_dispatch:
  pull_request:
    paths: [contract-probe/start-workflow.txt]
permissions: {}
jobs:
  fails:
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: |
          echo '::error file=contract-probe/start-workflow.txt,line=2::Failed on purpose'
          exit 1
