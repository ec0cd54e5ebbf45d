# Checks the fleet's health, and wakes an agent for a failure, the daily sweep or your request.
# That agent's requests are only previewed until the variable AGENT_BOARD_APPLY is "true".
name: agent-board supervisor

on:
  schedule:
    - cron: '43 * * * *'
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      prompt: { description: A request for the agent }

permissions: {}

jobs:
  supervisor:
    if: |
      github.event_name != 'issue_comment' ||
      (github.event.comment.user.login == 'YOUR-LOGIN' && github.event.issue.locked &&
      !contains(github.event.comment.body, 'Generated-by: agent-board'))
    permissions:
      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
    uses: org/agent-board/.github/workflows/supervisor.yml@v1
    with:
      prompt: ${{ inputs.prompt }}
      apply: ${{ vars.AGENT_BOARD_APPLY == 'true' }}
      app-client-id: ${{ vars.AGENT_BOARD_APP_CLIENT_ID }}
      read-app-client-id: ${{ vars.AGENT_BOARD_READ_APP_CLIENT_ID }}
    secrets:
      AGENT_BOARD_TOKEN: ${{ secrets.AGENT_BOARD_TOKEN }}
      AGENT_BOARD_APP_KEY: ${{ secrets.AGENT_BOARD_APP_KEY }}
      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}
      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}
