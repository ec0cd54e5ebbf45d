# One pass of the supervisor: check, then the agent and the executor if they have work. docs/workflows.md is the manual.
name: Reusable supervisor

on:
  workflow_call:
    inputs:
      prompt:
        description: The operator's request, in a `workflow_dispatch` run.
        type: string
      apply:
        description: Writes to GitHub, which needs the bot's token or App. Otherwise it is a preview.
        type: boolean
        default: false
      app-client-id:
        description: The client id of the bot's App. Its key is `AGENT_BOARD_APP_KEY`.
        type: string
      read-app-client-id:
        description: The client id of an App that can only read. Its key is `AGENT_BOARD_READ_APP_KEY`.
        type: string
      environment:
        description: The environment of the job that writes, which can hold the bot's secret.
        type: string
      read-environment:
        description: The environment of the jobs that only read, which can hold the model's key. It must not hold the bot's secret.
        type: string
      setup:
        description: Shell commands that run before the agent. It has no checkout.
        type: string
      runs-on:
        description: The agent's runner, as a label or a JSON list of labels. It should last for one job only.
        type: string
        default: ubuntu-latest
      trusted-runs-on:
        description: The label of the runner for the other jobs. No agent may ever have run on it.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: The limit of the agent's job. The agent is paused five minutes before it.
        type: number
        default: 30
      claude-version:
        description: The version of Claude Code, for a pool whose agent is `claude`.
        type: string
        default: 2.1.358
      codex-version:
        description: The version of Codex, for a pool whose agent is `codex`.
        type: string
        default: 0.177.3
      permission-mode:
        description: The agent's permission mode. By default the job is its only boundary.
        type: string
        default: bypassPermissions
      config:
        description: The poll's settings, if not at the default path.
        type: string
      supervisor-config:
        description: The supervisor's settings, if not at the default path.
        type: string
      pools:
        description: The pools file, if not at the default path.
        type: string
      usage-config:
        description: The file that says where the usage snapshot is.
        type: string
      organization:
        description: Adds this organization's load to the summary.
        type: string
      job-limit:
        description: How many jobs that organization may run at once.
        type: string
      project:
        description: A project's URL, which adds its counts. Needs `organization`.
        type: string
    secrets:
      AGENT_BOARD_TOKEN:
        description: The bot's personal token, in place of an App.
      AGENT_BOARD_APP_KEY:
        description: The private key of the bot's App.
      AGENT_BOARD_READ_TOKEN:
        description: A token that can only read, for other private repositories. The agent gets it.
      AGENT_BOARD_READ_APP_KEY:
        description: In place of that token, the private key of the App that can only read.
      ANTHROPIC_API_KEY:
        description: Claude Code's key.
      CLAUDE_CODE_OAUTH_TOKEN:
        description: In place of that key, a Claude subscription's token.
      OPENAI_API_KEY:
        description: Codex's key.
      AGENT_API_KEY:
        description: Any other agent's key, which its command finds under this name.
      SETUP_TOKEN:
        description: A secret that `setup` finds under this name, such as a private registry's token. The agent is not given it.

permissions: {}

# A newcomer cancels the run that waits in its group. Ticks may replace each other, but a request gets its own group.
concurrency: >-
  agent-board-supervisor-${{ (inputs.prompt != '' || github.event_name == 'issue_comment') && github.run_id || 'tick' }}

jobs:
  check:
    runs-on: ${{ inputs.trusted-runs-on }}
    environment: ${{ inputs.read-environment }}
    timeout-minutes: 15
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      act: ${{ steps.trigger.outputs.act }}
      # A request that woke no agent leaves the upkeep to the ticks, and so cannot crowd an answer out of the executor's group.
      execute: >-
        ${{ steps.trigger.outputs.act == 'true'
        || (steps.trigger.outputs.execute == 'true' && inputs.prompt == '' && github.event_name != 'issue_comment') }}
      health: ${{ steps.report.outputs.artifact-id }}
      task: ${{ steps.task.outputs.artifact-id }}
      agent: ${{ steps.compose.outputs.agent }}
      model: ${{ steps.compose.outputs.model }}
      command: ${{ steps.compose.outputs.command }}
      install: ${{ steps.compose.outputs.install }}
      args: ${{ steps.compose.outputs.args }}
      budget-usd: ${{ steps.compose.outputs.budget-usd }}
      prices: ${{ steps.compose.outputs.prices }}
      checked-attempt: ${{ steps.compose.outputs.checked-attempt }}
    steps:
      - id: reader
        if: inputs.read-app-client-id != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ inputs.read-app-client-id }}
          private-key: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}
          owner: ${{ github.repository_owner }}
      - id: health
        uses: org/agent-board/action-health@v1.0.0
        with:
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
          usage-config: ${{ inputs.usage-config }}
          organization: ${{ inputs.organization }}
          job-limit: ${{ inputs.job-limit }}
          project: ${{ inputs.project }}
      - id: trigger
        uses: org/agent-board/action-trigger@v1.0.0
        with:
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          health: ${{ steps.health.outputs.report }}
          previous-health: ${{ steps.health.outputs.previous-report }}
          executor-previews: ${{ !inputs.apply }}
          prompt: ${{ inputs.prompt }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
          usage-config: ${{ inputs.usage-config }}
      - id: report
        if: steps.trigger.outputs.act == 'true' || steps.trigger.outputs.execute == 'true'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: health-${{ github.run_attempt }}
          path: ${{ steps.health.outputs.report }}
          if-no-files-found: error
          retention-days: 7
      - id: compose
        if: steps.trigger.outputs.act == 'true'
        uses: org/agent-board/action-compose@v1.0.0
        with:
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          task-file: ${{ steps.trigger.outputs.task-file }}
          prompt: ${{ inputs.prompt }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
      - id: task
        if: steps.trigger.outputs.act == 'true'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: task-${{ github.run_attempt }}
          path: ${{ steps.compose.outputs.task-file }}
          if-no-files-found: error
          retention-days: 7

  # The cooldown finds past agents by this job's name.
  agent:
    needs: check
    if: needs.check.outputs.act == 'true'
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    uses: org/agent-board/.github/workflows/agent.yml@v1.0.0
    with:
      task: ${{ needs.check.outputs.task }}
      agent: ${{ needs.check.outputs.agent }}
      model: ${{ needs.check.outputs.model }}
      command: ${{ needs.check.outputs.command }}
      install: ${{ needs.check.outputs.install }}
      args: ${{ needs.check.outputs.args }}
      budget-usd: ${{ needs.check.outputs.budget-usd }}
      prices: ${{ needs.check.outputs.prices }}
      checked-attempt: ${{ needs.check.outputs.checked-attempt }}
      runs-on: ${{ inputs.runs-on }}
      setup: ${{ inputs.setup }}
      read-app-client-id: ${{ inputs.read-app-client-id }}
      read-environment: ${{ inputs.read-environment }}
      timeout-minutes: ${{ inputs.timeout-minutes }}
      claude-version: ${{ inputs.claude-version }}
      codex-version: ${{ inputs.codex-version }}
      permission-mode: ${{ inputs.permission-mode }}
    secrets:
      AGENT_BOARD_READ_TOKEN: ${{ secrets.AGENT_BOARD_READ_TOKEN }}
      AGENT_BOARD_READ_APP_KEY: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}
      SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}

  execute:
    needs: [check, agent]
    # Nudges and the dashboard go ahead when the agent's job was skipped or failed.
    if: ${{ !cancelled() && needs.check.result == 'success' && needs.check.outputs.execute == 'true' }}
    concurrency: agent-board-executor
    runs-on: ${{ inputs.trusted-runs-on }}
    environment: ${{ inputs.environment }}
    timeout-minutes: 15
    # For a preview with no secret.
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    env:
      # An `if` cannot read secrets.
      HAS_SECRET: ${{ inputs.app-client-id != '' || secrets.AGENT_BOARD_TOKEN != '' }}
      HAS_ANSWER: ${{ needs.agent.outputs.outcome == 'done' && needs.agent.outputs.result != '' }}
    steps:
      - name: Require the bot's secret
        if: inputs.apply && env.HAS_SECRET != 'true'
        run: |
          echo "::error::To apply, set the secret AGENT_BOARD_TOKEN, or an App's client id and AGENT_BOARD_APP_KEY."
          exit 1
      - id: app
        if: inputs.app-client-id != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ inputs.app-client-id }}
          private-key: ${{ secrets.AGENT_BOARD_APP_KEY }}
          owner: ${{ github.repository_owner }}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.check.outputs.health }}
          path: ${{ runner.temp }}/health
      - if: env.HAS_ANSWER == 'true'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ needs.agent.outputs.result }}
          path: ${{ runner.temp }}/result
      - uses: org/agent-board/action-execute@v1.0.0
        with:
          token: ${{ steps.app.outputs.token || secrets.AGENT_BOARD_TOKEN || github.token }}
          health: ${{ runner.temp }}/health/health.json
          result-file: ${{ env.HAS_ANSWER == 'true' && format('{0}/result/result.md', runner.temp) || '' }}
          apply: ${{ inputs.apply }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
          usage-config: ${{ inputs.usage-config }}
      - name: Fail if the agent gave no answer
        if: needs.check.outputs.act == 'true' && env.HAS_ANSWER != 'true'
        run: |
          echo "::error::The agent did not finish, so none of its requests was read. Its job says why."
          exit 1
