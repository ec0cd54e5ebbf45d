# These events run a pull request's own copy of this file, so it must never get a secret. Its end wakes the poll.
# Keep "agent-board *" in the setting ignoreChecks, or this job could be the one check that makes a head green.
name: agent-board relay
# The poll's caller reads this title. A quoted footer is a person's reply.
run-name: >-
  ${{ (github.event.action != 'labeled' || github.event.sender.type != 'Bot') &&
  (github.event.action != 'edited' || github.event.changes.title && github.event.sender.type != 'Bot') &&
  (github.event.action != 'closed' || !github.event.pull_request.merged && github.event.sender.type != 'Bot') &&
  (!contains(github.event.review.body, 'Generated-by: agent-board') ||
  contains(github.event.review.body, '> Generated-by: agent-board'))
  && 'Wake the poll' || 'Nothing for the poll' }}

on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [ready_for_review, labeled, unlabeled, edited, closed]

permissions: {}

jobs:
  relay:
    # A run whose job is skipped still ends, and bills no minute.
    if: github.event_name == 'never'
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - run: echo 'A workflow must have a step.'
