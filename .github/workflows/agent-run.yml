# The run that a dispatch starts: compose, agent, deliver. docs/workflows.md is the manual.
# It has no concurrency group, in which a newcomer would cancel a round that is already counted.
name: Reusable agent run

on:
  workflow_call:
    inputs:
      kind:
        description: One of `fix`, `implement`, `triage`, `research`, `plan` and `review`.
        type: string
        required: true
      repo:
        description: The item's repository, as `OWNER/NAME`.
        type: string
        required: true
      item:
        description: The number of the pull request or issue.
        type: string
        required: true
      task:
        description: What the dispatch asks for.
        type: string
      pool:
        description: The pool that says which agent runs. Left out, the one that the settings give its kind.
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
      submodules:
        description: '`true` checks out the submodules, and `recursive` theirs too. Private ones need the reading App or token.'
        type: string
        default: 'false'
      lfs:
        description: Downloads the files that are in Git LFS.
        type: boolean
        default: false
      setup:
        description: Shell commands that run before the agent, such as `npm ci`. If they fail, the run does. A `review` runs none.
        type: string
      gates:
        description: Shell commands, one a line, that must pass before a `fix` or an `implement` is done.
        type: string
      by-repository:
        description: A JSON object that gives an `OWNER/NAME` its own `setup`, `gates`, `runs-on`, `submodules` or `lfs`.
        type: string
        default: '{}'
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
        default: 60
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
      fix-bounds:
        description: Files that say where a round may push.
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

jobs:
  compose:
    runs-on: ${{ inputs.trusted-runs-on }}
    environment: ${{ inputs.read-environment }}
    timeout-minutes: 10
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      task: ${{ steps.task.outputs.artifact-id }}
      head: ${{ steps.compose.outputs.head }}
      checkout: ${{ steps.compose.outputs.checkout }}
      trusted-ref: ${{ steps.compose.outputs.trusted-ref }}
      author-name: ${{ steps.compose.outputs.author-name }}
      author-email: ${{ steps.compose.outputs.author-email }}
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
      - id: compose
        uses: org/agent-board/action-compose@v1.0.0
        with:
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          kind: ${{ inputs.kind }}
          repo: ${{ inputs.repo }}
          item: ${{ inputs.item }}
          task: ${{ inputs.task }}
          pool: ${{ inputs.pool }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
          fix-bounds: ${{ inputs.fix-bounds }}
      - id: task
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: task-${{ github.run_attempt }}
          path: ${{ steps.compose.outputs.task-file }}
          if-no-files-found: error
          retention-days: 7

  agent:
    needs: compose
    permissions:
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    uses: org/agent-board/.github/workflows/agent.yml@v1.0.0
    with:
      repo: ${{ inputs.repo }}
      head: ${{ needs.compose.outputs.checkout }}
      trusted-ref: ${{ needs.compose.outputs.trusted-ref }}
      author-name: ${{ needs.compose.outputs.author-name }}
      author-email: ${{ needs.compose.outputs.author-email }}
      task: ${{ needs.compose.outputs.task }}
      agent: ${{ needs.compose.outputs.agent }}
      model: ${{ needs.compose.outputs.model }}
      command: ${{ needs.compose.outputs.command }}
      install: ${{ needs.compose.outputs.install }}
      args: ${{ needs.compose.outputs.args }}
      budget-usd: ${{ needs.compose.outputs.budget-usd }}
      prices: ${{ needs.compose.outputs.prices }}
      checked-attempt: ${{ needs.compose.outputs.checked-attempt }}
      runs-on: ${{ fromJSON(inputs.by-repository)[inputs.repo].runs-on || inputs.runs-on }}
      # A review only reads, so it needs nothing installed.
      setup: >-
        ${{ inputs.kind != 'review'
        && (fromJSON(inputs.by-repository)[inputs.repo].setup || inputs.setup) || '' }}
      # As text, so that a repository's `false` counts as a value.
      submodules: ${{ format('{0}', fromJSON(inputs.by-repository)[inputs.repo].submodules) || inputs.submodules }}
      lfs: ${{ (format('{0}', fromJSON(inputs.by-repository)[inputs.repo].lfs) || format('{0}', inputs.lfs)) == 'true' }}
      # A run that only answers may change nothing, so it could never turn a red gate green.
      gates: >-
        ${{ (inputs.kind == 'fix' || inputs.kind == 'implement')
        && (fromJSON(inputs.by-repository)[inputs.repo].gates || inputs.gates) || '' }}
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

  deliver:
    needs: [compose, agent]
    # With no id, the download would fetch every artifact of the run.
    if: ${{ !cancelled() && needs.agent.outputs.result != '' }}
    runs-on: ${{ inputs.trusted-runs-on }}
    environment: ${{ inputs.environment }}
    timeout-minutes: 20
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
          artifact-ids: ${{ needs.agent.outputs.result }}
          path: ${{ runner.temp }}/result
      - uses: org/agent-board/action-deliver@v1.0.0
        with:
          token: ${{ steps.app.outputs.token || secrets.AGENT_BOARD_TOKEN || github.token }}
          result-dir: ${{ runner.temp }}/result
          artifact-id: ${{ needs.agent.outputs.result }}
          head: ${{ needs.compose.outputs.head }}
          kind: ${{ inputs.kind }}
          repo: ${{ inputs.repo }}
          item: ${{ inputs.item }}
          apply: ${{ inputs.apply }}
          config: ${{ inputs.config }}
          supervisor-config: ${{ inputs.supervisor-config }}
          pools: ${{ inputs.pools }}
          fix-bounds: ${{ inputs.fix-bounds }}
      - name: Fail if the agent needs a person
        if: needs.agent.outputs.outcome == 'blocked' || needs.agent.outputs.outcome == 'gave-up'
        run: |
          echo "::error::The agent is blocked or gave up. Its job's summary says why. To go on, answer on the issue or pull request, and then take needs-human off."
          exit 1
