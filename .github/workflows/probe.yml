# Runs a command, and keeps an outage issue open while it fails. docs/workflows.md is the manual.
name: Reusable probe

on:
  workflow_call:
    inputs:
      command:
        description: Shell commands that succeed while the service that agents need is up. They get five minutes.
        type: string
        required: true
      environment:
        description: The environment of the job, which can hold the secret.
        type: string
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
    secrets:
      PROBE_TOKEN:
        description: A secret that the command finds under this name.

permissions: {}

jobs:
  probe:
    concurrency: agent-board-probe
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.environment }}
    timeout-minutes: 10
    permissions:
      issues: write
    steps:
      - name: Probe
        id: probe
        timeout-minutes: 5
        env:
          COMMAND: ${{ inputs.command }}
          PROBE_TOKEN: ${{ secrets.PROBE_TOKEN }}
        run: bash -e -o pipefail -c "$COMMAND"
      - name: Open or close the outage issue
        if: ${{ !cancelled() }}
        shell: bash
        env:
          OUTCOME: ${{ steps.probe.outcome }}
          REPOSITORY: ${{ github.repository }}
          TOKEN: ${{ github.token }}
          MARKER: <!-- tracker-broker-outage -->
        run: |
          api() {
            curl --silent --show-error --fail-with-body --max-time 30 \
              --header "Authorization: Bearer $TOKEN" --header 'Content-Type: application/json' \
              "$GITHUB_API_URL/repos/$REPOSITORY$1" "${@:2}"
          }
          open=$(api '/issues?labels=outage&state=open&per_page=100' | jq '.[]
            | select(.user.login == "github-actions[bot]" and (.body // "" | startswith(env.MARKER))) | .number')
          if [ "$OUTCOME" = success ]; then
            for number in $open; do
              api "/issues/$number" --request PATCH --data '{"state": "closed"}' | jq -r '"Closed \(.html_url)"'
            done
          elif [ -z "$open" ]; then
            issue=$(jq -n --arg run "$GITHUB_SERVER_URL/$REPOSITORY/actions/runs/$GITHUB_RUN_ID" '{
              title: "Outage: the probe fails",
              labels: ["outage"],
              body: "\(env.MARKER)\nThe probe failed in \($run). It closes this issue when it passes again."
            }')
            api /issues --data "$issue" | jq -r '"Opened \(.html_url)"'
          fi
