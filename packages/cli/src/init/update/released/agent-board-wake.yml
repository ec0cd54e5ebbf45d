# For a repository that is followed from another: wakes the poll there when something happens here.
name: agent-board wake

# Each trigger runs the default branch's copy of this file, and nothing of a pull request's is checked out.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [CI, agent-board relay]
    types: [completed]
  issue_comment:
    types: [created]

permissions: {}

jobs:
  wake:
    if: |
      github.event.workflow_run.conclusion != 'skipped' && (github.event_name != 'issue_comment' ||
      (github.event.comment.user.login == 'YOUR-LOGIN' &&
      !contains(github.event.comment.body, 'Generated-by: agent-board')))
    permissions: {}
    uses: org/agent-board/.github/workflows/wake.yml@v1
    with:
      repository: OWNER/REPO
      app-client-id: ${{ vars.AGENT_BOARD_WAKE_APP_CLIENT_ID }}
    secrets:
      AGENT_BOARD_WAKE_TOKEN: ${{ secrets.AGENT_BOARD_WAKE_TOKEN }}
      AGENT_BOARD_WAKE_APP_KEY: ${{ secrets.AGENT_BOARD_WAKE_APP_KEY }}
