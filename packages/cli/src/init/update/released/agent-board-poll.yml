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
  workflow_dispatch:
  schedule:
    - cron: '17 */2 * * *'

permissions: {}

jobs:
  poll:
    if: |
      github.event.workflow_run.conclusion != 'skipped' && (github.event_name != 'issue_comment' ||
      (github.event.comment.user.login == 'YOUR-LOGIN' &&
      !contains(github.event.comment.body, 'Generated-by: agent-board')))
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
