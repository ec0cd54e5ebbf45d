/** A clone's latest commits, and which of them only add, move or rename tests. That is told without the detector. */
import type { FilePatch } from '@agent-board/core/model/pull-request';
import { filesOf, git } from './clone.js';

const TEST_PATH = /(^|\/)(tests?|specs?|__tests__|runtime-tests)\/|[._](test|spec)s?\.\w+$/;
const TEST_WORDS = /^((async )?def test|func Test|(it|test)\b|@Test|#\[.*test\])|assert|expect/;
const SAYS_SO =
  /\b(add(s|ed|ing)?|more|new|mov(e[sd]?|ing)|renam\w+|split|reorgani[sz]\w+|relocat\w+|extract\w*)\b/i;
const SAYS_MORE = /\b(remov|delet|drop|skip|disabl|ignor|replac|revert|xfail)/i;

export interface RealCommit {
  id: string;
  subject: string;
  files: FilePatch[];
  /** `adds` has a new test or assertion, and removes no line. `reworks` does, and either puts each back or says that it adds, moves or renames. */
  label: 'adds' | 'reworks' | 'other';
}

export function commitsOf(clone: string, count: number): RealCommit[] {
  const log = git(
    clone,
    'log',
    '--no-merges',
    `-${count}`,
    '--patch',
    '--find-renames',
    '--format=%ncommit %h %s',
  );
  return log
    .split('\ncommit ')
    .slice(1)
    .map((entry) => {
      const [line = ''] = entry.split('\n', 1);
      const [id = '', ...words] = line.split(' ');
      const [subject, files] = [words.join(' '), filesOf(entry.slice(line.length))];
      return { id, subject, files, label: labelOf(subject, files) };
    });
}

function labelOf(subject: string, files: FilePatch[]): RealCommit['label'] {
  if (files.length === 0 || !files.every(({ path }) => TEST_PATH.test(path))) return 'other';
  const lines = files.flatMap(({ hunks }) => hunks.split('\n'));
  const marked = (mark: string): string[] =>
    lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(1).trim());
  const [removed, added] = [marked('-'), new Set(marked('+'))];
  if (SAYS_MORE.test(subject)) return 'other';
  if (removed.length === 0 && files.every(({ status }) => status !== 'renamed'))
    return [...added].some((line) => TEST_WORDS.test(line)) ? 'adds' : 'other';
  return SAYS_SO.test(subject) || removed.every((line) => added.has(line)) ? 'reworks' : 'other';
}
