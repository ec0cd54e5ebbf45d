import { ADMITTED, ISSUE_RULES } from '@agent-board/core/poll/backlog/rules/table';
import { OF_THE_PASS } from '@agent-board/core/poll/rules';
import { GUARDS, OWNERSHIP, READY, RULES, type Row } from '@agent-board/core/pulls/rules/table';
import { ADMISSION } from '@agent-board/core/runs/rules/admission';
import type { Generated } from '../generate.js';
import { definitions } from '../reference.js';

/** The manual shows the order that the code runs. What gets past a rule is left to `explain` and the page. */
export default function pollRules(): Generated[] {
  const section = (name: string, rows: Row<unknown>[]): Generated => ({
    path: 'docs/rules.md',
    section: name,
    content: definitions(rows.map(({ name, when }) => [`\`${name}\``, when])),
  });
  return [
    section('rules', [...OWNERSHIP, ...RULES, READY]),
    section('guards', GUARDS),
    section('gate', ADMISSION),
    section('of-the-pass', OF_THE_PASS),
    section('issues', [...ISSUE_RULES, ADMITTED]),
  ];
}
