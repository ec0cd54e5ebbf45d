# These events run a pull request's own copy of this file, so it must never get a secret. Its end wakes the poll.
# Keep "agent-board *" in the setting ignoreChecks, or this job could be the one check that makes a head green.
name: agent-board relay

on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [ready_for_review, unlabeled]

permissions: {}

jobs:
  relay:
    if: github.event.review.state != 'commented' || contains(github.event.review.body, '/approve')
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo 'The end of this run wakes the poll.'
