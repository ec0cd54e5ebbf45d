# Runs an agent on one pull request or issue. The poll and the supervisor start it, and find it again by its title.
name: agent-board run
run-name: ${{ inputs.kind }} ${{ inputs.repo }}#${{ inputs.item }}${{ inputs.pool && format(' ({0})', inputs.pool) || '' }}

on:
  workflow_dispatch:
    inputs:
      kind: { description: What to do, type: choice, options: [fix, implement, triage, research] }
      repo: { description: OWNER/NAME, required: true }
      item: { description: The number of the pull request or issue, required: true }
      task: { description: What to tell the agent }
      pool: { description: A pool of pools.json }

permissions: {}

jobs:
  run:
    permissions:
      { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
    uses: org/agent-board/.github/workflows/agent-run.yml@v1
    with:
      kind: ${{ inputs.kind }}
      repo: ${{ inputs.repo }}
      item: ${{ inputs.item }}
      task: ${{ inputs.task }}
      pool: ${{ inputs.pool }}
      setup: '' # such as: npm ci
      gates: '' # such as: npm test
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
