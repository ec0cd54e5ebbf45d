# The one job that runs a model, for agent-run.yml and supervisor.yml. An agent can read all that its job holds, so
# this is a workflow of its own, to which no secret that can write is passed.
name: Reusable agent job

on:
  workflow_call:
    inputs:
      task:
        description: The id of the artifact that holds `task.md`.
        type: string
        required: true
      repo:
        description: The repository to check out. Left out, none is.
        type: string
      head:
        description: Its commit. Left out, the tip of its default branch.
        type: string
      agent:
        description: The pool's `agent`.
        type: string
      model:
        description: The pool's `model`.
        type: string
      command:
        description: The pool's `command`.
        type: string
      budget-usd:
        description: The pool's `budgetUsd`.
        type: string
      setup:
        description: Shell commands that run before the agent, such as `npm ci`. If they fail, the run does.
        type: string
      gates:
        description: Shell commands, one a line, that must pass before a `fix` or an `implement` is done.
        type: string
      read-app-client-id:
        description: The client id of an App that can only read. Its key is `AGENT_BOARD_READ_APP_KEY`.
        type: string
      read-environment:
        description: The environment of the jobs that only read, which can hold the model's key. It must not hold the bot's secret.
        type: string
      runs-on:
        description: The agent's runner, as a label or a JSON list of labels. It should last for one job only.
        type: string
        required: true
      timeout-minutes:
        description: The limit of the agent's job. The agent is paused five minutes before it.
        type: number
        required: true
      claude-version:
        description: The version of Claude Code, for a pool whose agent is `claude`.
        type: string
        required: true
      codex-version:
        description: The version of Codex, for a pool whose agent is `codex`.
        type: string
        required: true
      permission-mode:
        description: The agent's permission mode.
        type: string
        required: true
    secrets:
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
    outputs:
      outcome:
        description: The goal runner's outcome.
        value: ${{ jobs.agent.outputs.outcome }}
      result:
        description: The id of the artifact that holds its result. Empty if it left none.
        value: ${{ jobs.agent.outputs.result }}

permissions: {}

jobs:
  agent:
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    environment: ${{ inputs.read-environment }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      outcome: ${{ steps.goal.outputs.outcome }}
      result: ${{ steps.result.outputs.artifact-id }}
    steps:
      # Before the checkout, whose .npmrc would have a say.
      - name: Install the agent
        id: install
        env:
          AGENT: ${{ inputs.agent || (inputs.command && 'command') || 'claude' }}
          CLAUDE_VERSION: ${{ inputs.claude-version }}
          CODEX_VERSION: ${{ inputs.codex-version }}
        run: |
          echo "began=$(date +%s)" >> "$GITHUB_OUTPUT"
          case "$AGENT" in
            claude) npm install --global "@anthropic-ai/claude-code@$CLAUDE_VERSION" ;;
            codex) npm install --global "@openai/codex@$CODEX_VERSION" ;;
          esac
      - id: reader
        if: inputs.read-app-client-id != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ inputs.read-app-client-id }}
          private-key: ${{ secrets.AGENT_BOARD_READ_APP_KEY }}
          owner: ${{ github.repository_owner }}
          permission-actions: read
          permission-checks: read
          permission-contents: read
          permission-issues: read
          permission-pull-requests: read
          permission-statuses: read
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ inputs.task }}
          path: ${{ runner.temp }}/task
      # From the base repository even for a fork's head, and whole, so that a rebase finds today's base.
      - if: inputs.repo != ''
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ inputs.repo }}
          ref: ${{ inputs.head }}
          fetch-depth: 0
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          persist-credentials: false
      - name: Set up
        if: inputs.setup != ''
        env:
          SETUP: ${{ inputs.setup }}
        run: bash -e -o pipefail -c "$SETUP"
      - name: Leave five minutes to hand the work over
        id: time
        env:
          BEGAN: ${{ steps.install.outputs.began }}
          TIMEOUT: ${{ inputs.timeout-minutes }}
        run: |
          left=$((TIMEOUT - 5 - ($(date +%s) - BEGAN) / 60))
          if [ "$left" -lt 1 ]; then
            echo '::error::No time is left for the agent. Raise the input "timeout-minutes".'
            exit 1
          fi
          echo "left=$left" >> "$GITHUB_OUTPUT"
      - id: goal
        uses: org/agent-board/action-goal@v1.0.0
        env:
          GH_TOKEN: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          AGENT_API_KEY: ${{ secrets.AGENT_API_KEY }}
        with:
          goal: ${{ runner.temp }}/task/task.md
          deadline-minutes: ${{ steps.time.outputs.left }}
          # The default, an hour, is longer than the job.
          stall: 1200
          agent: ${{ inputs.agent }}
          model: ${{ inputs.model }}
          command: ${{ inputs.command }}
          budget-usd: ${{ inputs.budget-usd }}
          permission-mode: ${{ inputs.permission-mode }}
          gates: ${{ inputs.gates }}
      # The result is scrubbed and has no hidden file. The checkout's .supervisor/ stays behind.
      - id: result
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: result-${{ github.run_attempt }}
          path: ${{ steps.goal.outputs.result-dir }}
          if-no-files-found: error
          retention-days: 7
