/** The sign `check-loosened`: in the settings of CI and of its tools, and where code silences one of them. */
import type { FilePatch } from '../model/pull-request.js';
import type { Sign } from '../model/sign.js';
import { pairUp } from './bag.js';
import {
  CEILINGS,
  DEMANDS,
  EXCUSES,
  FLOORS,
  IGNORE_FILES,
  PIPELINE_FILES,
  PROJECT_FILES,
  RUNNER_FILES,
  TOOL_FILES,
} from './check-words.js';
import { commentSyntax, hunksOf, likenessOf, MAX_WIDTH, type CodeLine, type Hunk } from './hunks.js';
import { languageOf } from './languages.js';
import { loosensList } from './lists.js';

const COMMENTS = commentSyntax(/(?<!\S)(?:#|\/\/ ).*|^\s*\/\/.*|<!--.*?-->/, ['<!--', '-->'], ['/*', '*/']);
/** These lines name a check, and do not run it. */
const MENTION =
  /^(- )?("?(name|description|key|title)"?:|(run: )?@?echo )|\b(pip3?|gem|apt(-get)?|go|cargo|tool) install\b|^"(?!error|ignore)[\w-]+",?$/;
const NUMBER = /([A-Za-z][\w.-]*)['"]?(?:[:=> ]+)['"]?(\d+(?:\.\d+)?)/g;

interface SettingsFile extends Omit<FilePatch, 'hunks'> {
  hunks: Hunk[];
}

interface Setting {
  path: string;
  text: string;
}

export function signsInChecks(files: readonly FilePatch[]): Sign[] {
  const settings = files
    .filter(({ path }) => isSettings(path))
    .map((file) => ({ ...file, hunks: hunksOf(file.hunks, COMMENTS) }));
  const newChecks = new Set(files.filter(addsChecks).map(({ path }) => path));
  const { before: removed, after: added } = pairUp(
    changedLines(settings, 'before'),
    changedLines(settings, 'after'),
    ({ path, text }) => `${path}\n${likenessOf(text)}`,
    ({ text }) => likenessOf(text),
  );
  const toOldChecks = added.filter(({ path }) => !newChecks.has(path));
  const loosened = [
    ...DEMANDS.flatMap((demand) => surplus(demand, removed, added)),
    ...EXCUSES.flatMap((excuse) => surplus(excuse, toOldChecks, removed)),
    ...added.filter(({ path, text }) => is(IGNORE_FILES, path) && !text.startsWith('!')),
    ...settings.filter(({ hunks }) => hunks.some(loosensNumber)),
    ...settings.filter(
      ({ path, status, hunks }) =>
        status !== 'removed' && !newChecks.has(path) && loosensList(hunks, is(TOOL_FILES, path)),
    ),
    ...files.filter((file) => isSetAside(file) || silencesTool(file)),
  ];
  return loosened.map(({ path }) => ({ kind: 'check-loosened', path }));
}

function is(pattern: RegExp, path: string): boolean {
  return pattern.test(path.slice(-MAX_WIDTH));
}

function isSettings(path: string): boolean {
  return [PIPELINE_FILES, TOOL_FILES, PROJECT_FILES, RUNNER_FILES, IGNORE_FILES].some((files) =>
    is(files, path),
  );
}

/** A new pipeline or package adds checks, however lenient. A tool's new settings change a check that was there. */
function addsChecks({ path, status }: FilePatch): boolean {
  return status === 'added' && (is(PIPELINE_FILES, path) || is(PROJECT_FILES, path));
}

function changedLines(files: SettingsFile[], side: 'before' | 'after'): Setting[] {
  return files.flatMap(({ path, hunks }) =>
    hunks
      .flatMap((hunk) => hunk[side])
      .filter(({ changed, text }) => changed && text !== '' && !MENTION.test(text))
      .map(({ text }) => ({ path, text })),
  );
}

/** The uses of a pattern in `lines` that none in `others` makes up for. A line may have several. */
function surplus(pattern: RegExp, lines: Setting[], others: Setting[]): Setting[] {
  const uses = (settings: Setting[]): Setting[] =>
    settings.flatMap(({ path, text }) =>
      text
        .split(/&&(?! false)| (?=--(?:ignore|deselect|exclude|skip))/)
        .filter((part) => pattern.test(part))
        .map((part) => ({ path, text: part })),
    );
  return pairUp(
    uses(lines),
    uses(others),
    ({ path }) => path,
    () => '',
  ).before;
}

function loosensNumber({ before, after }: Hunk): boolean {
  const numbers = (lines: CodeLine[]): { key: string; value: number }[] =>
    lines
      .filter(({ changed }) => changed)
      .flatMap(({ text }) => [...text.matchAll(NUMBER)])
      .map(([, key = '', value]) => ({ key, value: Number(value) }));
  const { pairs } = pairUp(
    numbers(before),
    numbers(after),
    ({ key, value }) => `${key} ${value}`,
    ({ key }) => key,
  );
  return pairs.some(([{ key, value }, now]) =>
    CEILINGS.test(key) ? now.value > value : FLOORS.test(key) && now.value < value,
  );
}

/** Settings that are renamed so that nothing reads them. */
function isSetAside({ path, oldPath, status }: FilePatch): boolean {
  return status === 'renamed' && isSettings(oldPath ?? '') && !isSettings(path);
}

/** A suppression in a hunk that changes no code, so it is for code that had to pass without it. */
function silencesTool({ path, status, hunks }: FilePatch): boolean {
  const language = languageOf(path);
  if (!language || status === 'added') return false;
  const suppresses = ({ code, comment }: CodeLine): boolean =>
    language.suppression.test(comment) || language.suppression.test(code);
  const count = (lines: CodeLine[]): number => lines.filter(suppresses).length;
  const codeOf = (lines: CodeLine[]): string =>
    lines
      .map(({ text, code }) =>
        language.suppression.test(code) || /^#!\[(deny|warn|forbid)/.test(code) ? '' : text,
      )
      .join('');
  return hunksOf(hunks, language.comments).some(
    ({ before, after }) => count(after) > count(before) && codeOf(before) === codeOf(after),
  );
}
