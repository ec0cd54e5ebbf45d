# Starts the poll in another repository. docs/workflows.md is the manual.
name: Reusable wake

on:
  workflow_call:
    inputs:
      repository:
        description: Where the poll runs, as `OWNER/NAME`.
        type: string
        required: true
      workflow:
        description: The poll's workflow file there.
        type: string
        default: agent-board-poll.yml
      app-client-id:
        description: The client id of the App whose key is `AGENT_BOARD_WAKE_APP_KEY`.
        type: string
      environment:
        description: The environment of the job, which can hold the secret.
        type: string
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
    secrets:
      AGENT_BOARD_WAKE_TOKEN:
        description: A token that may write the Actions of the poll's repository, and nothing else.
      AGENT_BOARD_WAKE_APP_KEY:
        description: In place of that token, the private key of an App that may.

permissions: {}

jobs:
  wake:
    concurrency: agent-board-wake
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.environment }}
    timeout-minutes: 5
    permissions: {}
    env:
      REPOSITORY: ${{ inputs.repository }}
    steps:
      - id: home
        run: printf 'owner=%s\nname=%s\n' "${REPOSITORY%/*}" "${REPOSITORY#*/}" >> "$GITHUB_OUTPUT"
      - id: app
        if: inputs.app-client-id != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ inputs.app-client-id }}
          private-key: ${{ secrets.AGENT_BOARD_WAKE_APP_KEY }}
          owner: ${{ steps.home.outputs.owner }}
          repositories: ${{ steps.home.outputs.name }}
          permission-actions: write
      - name: Start the poll
        shell: bash
        env:
          TOKEN: ${{ steps.app.outputs.token || secrets.AGENT_BOARD_WAKE_TOKEN }}
          WORKFLOW: ${{ inputs.workflow }}
        run: |
          if [ -z "$TOKEN" ]; then
            echo "::error::Set the secret AGENT_BOARD_WAKE_TOKEN, or an App's client id and AGENT_BOARD_WAKE_APP_KEY."
            exit 1
          fi
          api() {
            curl --silent --show-error --fail-with-body --max-time 30 \
              --header "Authorization: Bearer $TOKEN" --header 'Content-Type: application/json' \
              "$GITHUB_API_URL/repos/$REPOSITORY$1" "${@:2}"
          }
          dispatch=$(api '' | jq '{ref: .default_branch}')
          api "/actions/workflows/$WORKFLOW/dispatches" --data "$dispatch"
