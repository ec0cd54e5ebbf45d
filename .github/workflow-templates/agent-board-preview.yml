name: agent-board preview
on:
  workflow_dispatch:
  push:
    paths: [.github/workflows/agent-board-preview.yml]
permissions:
  { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
jobs:
  preview:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: org/agent-board/action-poll@v1
        with:
          operator: ${{ github.actor }}
          agents: Copilot, claude[bot], anthropic-code-agent[bot], openai-code-agent[bot], ${{ github.actor }}
