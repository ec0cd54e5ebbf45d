#!/bin/sh
# A scripted agent. Its work is one file, parts/NAME, which lists the parts that its checkout had.
set -eu
task=$(cat .supervisor/contract.md)
said() { printf '%s\n' "$task" | sed -n "s/.*$1.*/\\1/p" | tail -n 1; }

case $task in
*'run of kind plan'*)
  cat >.supervisor/result.md <<'END'
The form and the mail both need the store.

```agent-board-steps
{"steps": [
  {"id": "form", "title": "Add the form", "body": "Write parts/form.", "after": ["store"]},
  {"id": "store", "title": "Add the store", "body": "Write parts/store."},
  {"id": "mail", "title": "Add the mail", "body": "Write parts/mail.", "after": ["store"]},
  {"id": "link", "title": "Add the link", "body": "Write parts/link.", "after": ["form", "mail"]}
]}
```
END
  touch .supervisor/DONE
  exit
  ;;
*'run of kind review'*)
  printf '%s\n' 'It does what the issue asks.' '' '```agent-board-review' '{"findings": []}' '```' >.supervisor/result.md
  touch .supervisor/DONE
  exit
  ;;
esac

part=$(said 'Write parts\/\([a-z0-9-]*\)')
colour=$(said 'Make it \([a-z]*\)')
if [ -n "$(said '\(in our colour\)')" ] && [ -z "$colour" ]; then
  echo 'The logo is green, and the site is blue. Either would do.' >.supervisor/result.md
  echo 'decision: Which colour is ours?' >.supervisor/BLOCKED
  exit
fi

mkdir -p parts
found=$(ls parts)
printf '%s\n' "$found" "$colour" >"parts/$part"
git add parts
git -c user.name=Agent -c user.email=agent@example.com commit --quiet --message "Add $part"
echo "This adds $part." >.supervisor/result.md
touch .supervisor/DONE
