import { ADMITTED, ISSUE_RULES } from '@agent-board/core/poll/backlog/rules/table';
import { OF_THE_PASS } from '@agent-board/core/poll/rules';
import { GUARDS, OWNERSHIP, READY, RULES, type Row } from '@agent-board/core/pulls/rules/table';
import { ADMISSION } from '@agent-board/core/runs/rules/admission';
import { table } from '@agent-board/core/text/markdown';
import type { Generated } from '../generate.js';

/** The poll's manual shows the order that the code runs. */
export default function pollRules(): Generated[] {
  const section = (name: string, rows: Row<unknown>[], path = 'action-poll/README.md'): Generated => ({
    path,
    section: name,
    content: table(
      ['Rule', 'Applies when', 'What gets past it'],
      rows.map(({ name, when, unblock }) => [`\`${name}\``, when, unblock]),
    ),
  });
  return [
    section('rules', [...OWNERSHIP, ...RULES, READY]),
    section('guards', GUARDS),
    section('gate', ADMISSION),
    section('of-the-pass', OF_THE_PASS),
    section('rules', [...ISSUE_RULES, ADMITTED], 'docs/backlog.md'),
  ];
}
