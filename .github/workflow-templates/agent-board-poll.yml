# Merges what is approved and green, and sends what is red back to an agent.
# It only previews until the variable AGENT_BOARD_APPLY is "true".
name: agent-board poll

# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [CI, agent-board relay, agent-board run]
    types: [completed]
  issue_comment:
    types: [created]
  issues:
    types: [labeled, unlabeled, closed]
  # Checks from outside Actions.
  check_suite:
    types: [completed]
  status:
  workflow_dispatch:
  schedule:
    - cron: '17 */2 * * *'

permissions: {}

jobs:
  poll:
    # This only saves minutes: the poll itself judges who may say what. A quoted footer is a person's reply.
    # An event calls a member whose membership is private a contributor, or nothing.
    # The pass that finishes an issue of the backlog also starts those that waited for it, so that wakes no other.
    if: |
      (github.event.workflow_run.conclusion != 'skipped' ||
      github.event.workflow_run.display_title == 'Wake the poll') && github.event.state != 'pending' &&
      (github.event_name != 'issues' || github.event.sender.type != 'Bot' || (github.event.action == 'closed' &&
      (github.event.issue.state_reason != 'completed' || !contains(github.event.issue.labels.*.name, 'agent') ||
      github.event.sender.login == 'github-merge-queue[bot]'))) &&
      (github.event_name != 'issue_comment' || (github.event.comment.user.type != 'Bot' &&
      (contains(github.event.comment.body, '/bot') || github.event.repository.private ||
      contains('OWNER MEMBER COLLABORATOR CONTRIBUTOR', github.event.comment.author_association)) &&
      (!contains(github.event.comment.body, 'Generated-by: agent-board') ||
      contains(github.event.comment.body, '> Generated-by: agent-board'))))
    permissions:
      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
    uses: org/agent-board/.github/workflows/poll.yml@v1
    with:
      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}
      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}
    secrets:
      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}
      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}
      AGENT_BOARD_MENTION_TOKEN: ${{ secrets.AGENT_BOARD_MENTION_TOKEN }}
      AGENT_BOARD_SLACK_WEBHOOK: ${{ secrets.AGENT_BOARD_SLACK_WEBHOOK }}
