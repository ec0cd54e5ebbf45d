#!/bin/sh
# A scripted agent. It reads its task, and does one of four things.
set -eu
task=$(cat .supervisor/contract.md)

case $task in
*'Say that you are stuck'*)
  echo 'I need a person.' | tee .supervisor/result.md >.supervisor/BLOCKED
  exit
  ;;
*supervisor-actions*)
  cat >.supervisor/result.md <<END
I looked at the fleet.
\`\`\`supervisor-actions
{"type": "supervisor_action", "action": "create_issue", "title": "Cancel the hung run?", "body": "It hangs."}
\`\`\`
END
  ;;
*agent-board-review*)
  cat >.supervisor/result.md <<END
\`\`\`agent-board-review
{"findings": [{"id": "1", "severity": "note", "text": "I found $(cat answer.txt "$RUNNER_TEMP/set-up" 2>/dev/null || echo no answer and no setup)."}]}
\`\`\`
END
  ;;
*)
  echo 42 >answer.txt
  git add answer.txt
  git commit --quiet --message 'Give the right answer'
  echo "The answer was wrong. Set up: $(cat "$RUNNER_TEMP/set-up")." >.supervisor/result.md
  ;;
esac
touch .supervisor/DONE
