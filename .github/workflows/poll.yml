# One pass of the poll. docs/workflows.md is the manual.
name: Reusable poll

on:
  workflow_call:
    inputs:
      apply:
        description: Writes to GitHub, which needs the bot's token or App. Otherwise it is a preview.
        type: boolean
        default: false
      app-client-id:
        description: The client id of the bot's App. Its key is `AGENT_BOARD_APP_KEY`.
        type: string
      environment:
        description: The environment of the job that writes, which can hold the bot's secret.
        type: string
      shards:
        description: How many jobs, from 1 to 16, share the followed repositories.
        type: number
        default: 1
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
      config:
        description: The poll's settings, if not at the default path.
        type: string
      pools:
        description: The pools file, if not at the default path.
        type: string
      supervisor-config:
        description: The supervisor's settings, if not at the default path. Under `spend` its agent's runs are counted.
        type: string
      fix-bounds:
        description: Files that say where a round may push.
        type: string
      max-requests:
        description: The most requests of each shard in one pass.
        type: number
        default: 500
      max-writes:
        description: The most steps that write, of each shard in one pass.
        type: string
      activity:
        description: Prints the operator's and the bot's activity.
        type: boolean
        default: false
      watch:
        description: Further repositories whose activity is printed.
        type: string
      project:
        description: A project board's URL.
        type: string
    secrets:
      AGENT_BOARD_TOKEN:
        description: The bot's personal token, in place of an App.
      AGENT_BOARD_APP_KEY:
        description: The private key of the bot's App.
      AGENT_BOARD_MENTION_TOKEN:
        description: A person's token, for an agent with a `mention`. Left out, `AGENT_BOARD_TOKEN`.
      AGENT_BOARD_SLACK_WEBHOOK:
        description: A Slack incoming webhook, which is told once of what needs a person.

permissions: {}

jobs:
  poll:
    strategy:
      fail-fast: false
      matrix:
        # Expressions cannot count, and a job that did would bill a minute on every pass.
        shard: >-
          ${{ fromJSON('[null,
          [1],
          [1,2],
          [1,2,3],
          [1,2,3,4],
          [1,2,3,4,5],
          [1,2,3,4,5,6],
          [1,2,3,4,5,6,7],
          [1,2,3,4,5,6,7,8],
          [1,2,3,4,5,6,7,8,9],
          [1,2,3,4,5,6,7,8,9,10],
          [1,2,3,4,5,6,7,8,9,10,11],
          [1,2,3,4,5,6,7,8,9,10,11,12],
          [1,2,3,4,5,6,7,8,9,10,11,12,13],
          [1,2,3,4,5,6,7,8,9,10,11,12,13,14],
          [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],
          [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]]')[inputs.shards] || fromJSON('[0]') }}
    # A newcomer replaces the pass that waits, which loses nothing: each pass reads everything afresh.
    concurrency: agent-board-poll-${{ github.workflow }}-${{ matrix.shard }}
    runs-on: ${{ inputs.runs-on }}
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
    steps:
      - name: Require a shard count that is listed
        if: matrix.shard == 0
        run: |
          echo '::error::The input "shards" must be a whole number from 1 to 16.'
          exit 1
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
      - uses: org/agent-board/action-poll@v1.0.0
        with:
          token: ${{ steps.app.outputs.token || secrets.AGENT_BOARD_TOKEN || github.token }}
          mention-token: ${{ secrets.AGENT_BOARD_MENTION_TOKEN || secrets.AGENT_BOARD_TOKEN }}
          slack-webhook: ${{ secrets.AGENT_BOARD_SLACK_WEBHOOK }}
          shard: ${{ inputs.shards > 1 && format('{0}/{1}', matrix.shard, inputs.shards) || '' }}
          apply: ${{ inputs.apply }}
          config: ${{ inputs.config }}
          pools: ${{ inputs.pools }}
          supervisor-config: ${{ inputs.supervisor-config }}
          fix-bounds: ${{ inputs.fix-bounds }}
          max-requests: ${{ inputs.max-requests }}
          max-writes: ${{ inputs.max-writes }}
          activity: ${{ inputs.activity }}
          watch: ${{ inputs.watch }}
          project: ${{ inputs.project }}
