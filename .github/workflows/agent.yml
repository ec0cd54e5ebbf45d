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
      trusted-ref:
        description: The branch whose agent settings, hooks and instructions take effect in place of the head's.
        type: string
      author-name:
        description: The commits' author, unless the runner or `setup` has configured git with one.
        type: string
      author-email:
        description: That author's address.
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
      args:
        description: The pool's `args`.
        type: string
      install:
        description: The pool's `install`. Left out, Claude Code or Codex is installed for the agent of that name.
        type: string
      checked-attempt:
        description: The run's attempt in which `spend` was checked. Where it is given, no other attempt starts the agent.
        type: string
      budget-usd:
        description: The pool's `budgetUsd`.
        type: string
      prices:
        description: The pool's `prices`, as JSON.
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
      SETUP_TOKEN:
        description: A secret that `setup` finds under this name, such as a private registry's token. The agent is not given it.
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
      - name: Read the inputs
        id: plan
        env:
          AGENT: ${{ inputs.agent || (inputs.command && 'command') || 'claude' }}
          INSTALL: ${{ inputs.install }}
          CLAUDE_VERSION: ${{ inputs.claude-version }}
          CODEX_VERSION: ${{ inputs.codex-version }}
          SUBMODULES: ${{ inputs.submodules }}
          CHECKED_ATTEMPT: ${{ inputs.checked-attempt }}
          HAS_OWN_KEY: ${{ secrets.AGENT_API_KEY != '' }}
          HAS_OTHERS_KEY: ${{ secrets.ANTHROPIC_API_KEY != '' || secrets.CLAUDE_CODE_OAUTH_TOKEN != '' || secrets.OPENAI_API_KEY != '' }}
        run: |
          refuse() {
            echo "::error::$1"
            exit 1
          }
          shopt -s nocasematch
          # "Re-run failed jobs" keeps the job that checked, with its old outputs.
          [[ -z $CHECKED_ATTEMPT || $CHECKED_ATTEMPT == "$GITHUB_RUN_ATTEMPT" ]] || refuse 'Choose "Re-run all jobs", so that the limits of spend are checked again.'
          [[ $SUBMODULES =~ ^(true|false|recursive)?$ ]] || refuse 'The input "submodules" must be true, false or recursive.'

          case $AGENT in
            claude) keys=claude program=claude package=@anthropic-ai/claude-code version=$CLAUDE_VERSION ;;
            codex) keys=codex program=codex package=@openai/codex version=$CODEX_VERSION ;;
            *) keys=other program='' package='' version='' ;;
          esac

          if [ -n "$INSTALL" ]; then
            # npm also takes a flag, a URL, a repository, an alias or a folder here, and anything that ends like an archive.
            name='[a-z0-9][a-z0-9._-]*'
            exact="^[[:space:]]*((@$name/)?$name)@([0-9]+\.[0-9]+\.[0-9]+(-[a-z0-9.-]+)?)[[:space:]]*$"
            archive='\.(tgz|tar|tar.gz)(@|[[:space:]]*$)'
            if [[ $INSTALL =~ $archive || ! $INSTALL =~ $exact ]]; then
              refuse '"install" must be one npm package at an exact version, such as @google/gemini-cli@0.72.0.'
            fi
            package=${BASH_REMATCH[1]} version=${BASH_REMATCH[3]}
          fi

          # A command with no key of its own may be a wrapper around Claude Code or Codex.
          if [[ $AGENT == command && -z $INSTALL && $HAS_OWN_KEY != true && $HAS_OTHERS_KEY == true ]]; then
            keys='claude codex'
            echo "::warning::The command gets Claude Code's and Codex's keys. Set the secret AGENT_API_KEY, and it gets only that."
          fi

          printf '%s\n' "began=$(date +%s)" "keys=$keys" "program=$program" "package=$package" "version=$version" >> "$GITHUB_OUTPUT"
      # Before the checkout, whose .npmrc would have a say.
      - name: Install the agent
        id: install
        if: steps.plan.outputs.package != ''
        env:
          PACKAGE: ${{ steps.plan.outputs.package }}
          VERSION: ${{ steps.plan.outputs.version }}
        # From version 12, npm skips the install scripts of a package that is not allowed, and still succeeds.
        run: npm install --global --allow-scripts="$PACKAGE" "$PACKAGE@$VERSION"
      - name: Require an agent that starts
        id: start
        if: steps.plan.outputs.package != ''
        timeout-minutes: 2
        env:
          PACKAGE: ${{ steps.plan.outputs.package }}
          PROGRAM: ${{ steps.plan.outputs.program }}
        run: |
          first='const { bin = {}, name } = require(process.argv[1]);
            typeof bin === "string" ? name.split("/").pop() : (Object.keys(bin)[0] ?? "")'
          program=${PROGRAM:-$(node -p "$first" "$(npm root --global)/$PACKAGE/package.json")}
          if [ -z "$program" ]; then
            echo "::error::$PACKAGE has no program, so it cannot be the agent. No model was paid."
            exit 1
          fi
          "$program" --version < /dev/null && exit
          status=$?
          # Another agent may not know the flag. From 126 up, a status says that it could not be run, or was killed.
          if [ -z "$PROGRAM" ] && [ "$status" -lt 126 ]; then
            echo "::warning::\"$program --version\" ended with $status, so $PACKAGE may not work."
          else
            echo "::error::$PACKAGE was installed, but does not start: \"$program --version\" ended with $status. No model was paid."
            exit 1
          fi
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
          submodules: ${{ inputs.submodules }}
          lfs: ${{ inputs.lfs }}
          token: ${{ steps.reader.outputs.token || secrets.AGENT_BOARD_READ_TOKEN || github.token }}
          persist-credentials: false
      - name: Set up
        id: setup
        if: inputs.setup != ''
        env:
          SETUP: ${{ inputs.setup }}
          SETUP_TOKEN: ${{ secrets.SETUP_TOKEN }}
        run: |
          bash -e -o pipefail -c "$SETUP"

          # A login tends to save its token in a small file near the top of the home or the checkout.
          longest=$(awk 'length > length(line) { line = $0 } END { print line }' <<< "$SETUP_TOKEN")
          [ -n "$longest" ] || exit 0
          left=$(find "$GITHUB_ENV" ~ . -maxdepth 3 -type f -size -64k -exec grep -lF -e "$longest" {} + 2> /dev/null || true)
          if [ -n "$left" ]; then
            echo "::error::\"setup\" left SETUP_TOKEN where the agent could read it. Have it clean up: ${left//$'\n'/, }"
            exit 1
          fi
      - name: Commit as the bot, unless git has an author
        id: author
        if: inputs.repo != '' && inputs.author-email != ''
        env:
          NAME: ${{ inputs.author-name }}
          ADDRESS: ${{ inputs.author-email }}
        run: |
          git config user.name > /dev/null || git config user.name "$NAME"
          git config user.email > /dev/null || git config user.email "${EMAIL:-$ADDRESS}"
      - name: Leave five minutes to hand the work over
        id: time
        env:
          BEGAN: ${{ steps.plan.outputs.began }}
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
          ANTHROPIC_API_KEY: ${{ contains(steps.plan.outputs.keys, 'claude') && secrets.ANTHROPIC_API_KEY || '' }}
          CLAUDE_CODE_OAUTH_TOKEN: ${{ contains(steps.plan.outputs.keys, 'claude') && secrets.CLAUDE_CODE_OAUTH_TOKEN || '' }}
          CODEX_API_KEY: ${{ contains(steps.plan.outputs.keys, 'codex') && secrets.OPENAI_API_KEY || '' }}
          AGENT_API_KEY: ${{ contains(steps.plan.outputs.keys, 'other') && secrets.AGENT_API_KEY || '' }}
        with:
          goal: ${{ runner.temp }}/task/task.md
          deadline-minutes: ${{ steps.time.outputs.left }}
          # The default, an hour, is longer than the job.
          stall: 1200
          agent: ${{ inputs.agent }}
          model: ${{ inputs.model }}
          command: ${{ inputs.command }}
          args: ${{ inputs.args }}
          budget-usd: ${{ inputs.budget-usd }}
          prices: ${{ inputs.prices }}
          permission-mode: ${{ inputs.permission-mode }}
          gates: ${{ inputs.gates }}
          trusted-ref: ${{ inputs.trusted-ref }}
      # The result is scrubbed and has no hidden file. The checkout's .supervisor/ stays behind.
      - id: result
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: result-${{ github.run_attempt }}
          path: ${{ steps.goal.outputs.result-dir }}
          if-no-files-found: error
          retention-days: 7
