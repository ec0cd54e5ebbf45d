name: Five actions
on:
  workflow_dispatch:
permissions:
  { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
jobs:
  all:
    runs-on: ubuntu-latest
    steps:
      - uses: org/agent-board/action-poll@v1
        with:
          token: ${{ secrets.BOT_TOKEN }}
          apply: true
      - id: health
        uses: org/agent-board/action-health@v1
      - id: trigger
        uses: org/agent-board/action-trigger@v1
        with:
          health: ${{ steps.health.outputs.report }}
      - id: compose
        if: steps.trigger.outputs.act == 'true'
        uses: org/agent-board/action-compose@v1
        with:
          task: ${{ steps.trigger.outputs.task }}
      - env:
          AGENT: ${{ steps.compose.outputs.command }}
          TASK: ${{ steps.compose.outputs.task-file }}
        run: mkdir .supervisor && cp "$TASK" .supervisor/contract.md && sh -c "$AGENT"
      - uses: org/agent-board/action-execute@v1
        with:
          token: ${{ secrets.BOT_TOKEN }}
          result-file: .supervisor/result.md
          apply: true
