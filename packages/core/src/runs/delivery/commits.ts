/** From the agent's bundle to a commit that may be pushed, and the push. */
import { withoutCheckpoint } from '../../formats/checkpoint.js';
import { BUNDLE_REF, RESULT_FILES } from '../../formats/result.js';
import type { Login } from '../../model/account.js';
import { shortSha } from '../../model/item.js';
import type { Known } from '../../model/known.js';
import type { Sign } from '../../model/sign.js';
import { RunRefusal } from '../rules/assignment.js';
import { brokenFiles } from './broken-files.js';
import type { Git } from './git.js';
import { inspect } from './inspect.js';
import { findLoss } from './loss.js';
import { fetchRefs, type Remote } from './remote.js';
import { readBundle } from './result-dir.js';
import { judgeSeries, type SeriesLimits } from './rules/series.js';
import { isDone, type Handover } from './rules/wording.js';
import { addedSigns } from './signs.js';

const BASE_REF = 'refs/heads/base';

export interface CommitSource {
  resultDir: string;
  /** The base repository. It has the heads of its pull requests too. */
  remote: Remote;
  /** The accounts whose commits a rewrite may drop, beside Apps. */
  machines: Login[];
  base: string;
  head: string;
}

export interface Accepted {
  /** The head itself where there is nothing to push. */
  tip: string;
  subject: string;
  /** The signs of weakened tests that the commits add. Absent where there are no commits. */
  signs?: Known<Sign[]>;
}

export async function acceptCommits(
  git: Git,
  source: CommitSource,
  work: Handover,
  limits: SeriesLimits,
): Promise<Accepted | RunRefusal> {
  const { resultDir, remote, machines, head } = source;
  const { startCommit, headCommit } = work.result;
  const bundle = await readBundle(resultDir);
  if (bundle instanceof RunRefusal) return bundle;
  if (startCommit !== head) {
    return new RunRefusal(
      'bad-result',
      `the agent did not start from ${shortSha(head)}; check out compose's "head"`,
    );
  }
  // The goal runner names no head where it withholds the commits.
  if (!headCommit)
    return bundle
      ? new RunRefusal('bad-result', `${RESULT_FILES.result} names no headCommit`)
      : { tip: head, subject: '' };

  const refs = [`+refs/heads/${source.base}:${BASE_REF}`, `+${head}:refs/heads/start`];
  await fetchRefs(git, remote, refs);
  const refusal = bundle ? await unbundle(git, bundle, headCommit) : await notDropped(git, head, headCommit);
  if (refusal) return refusal;

  if (headCommit !== head) {
    const ends = { tip: headCommit, head, base: BASE_REF };
    const series = await inspect(git, ends, limits);
    const refused =
      series instanceof RunRefusal
        ? series
        : (judgeSeries(series, limits) ??
          (await brokenFiles(git, ends)) ??
          (await findLoss(git, ends, machines)));
    if (refused) return refused;
  }
  const isOurs = (headCommit !== head || isDone(work)) && !(await git.contains(BASE_REF, headCommit));
  const tip = isOurs ? await withoutOwnCheckpoint(git, headCommit) : headCommit;
  const subject = await git.text(['show', '--no-patch', '--format=%s', tip]);
  return tip === head
    ? { tip, subject }
    : { tip, subject, signs: await addedSigns(git, { tip, head, base: BASE_REF }) };
}

/** With no bundle, the agent can only have kept or dropped commits. */
async function notDropped(git: Git, head: string, tip: string): Promise<RunRefusal | undefined> {
  return (await git.contains(head, tip))
    ? undefined
    : new RunRefusal('bad-result', `${RESULT_FILES.bundle} is missing`);
}

const SIGNATURE = '# v2 git bundle';

/** `git fetch` would follow a file that only points at a repository, and older versions check no object of a bundle. */
async function unbundle(git: Git, bundle: Buffer, tip: string): Promise<RunRefusal | undefined> {
  const refuse = (problem: string): RunRefusal =>
    new RunRefusal('bad-result', `${RESULT_FILES.bundle} ${problem}`);
  const end = bundle.indexOf('\n\n');
  const [signature, ...lines] = bundle.toString('latin1', 0, Math.max(end, 0)).split('\n');
  if (signature !== SIGNATURE) return refuse('is not a git bundle');
  const refs = lines.filter((line) => !line.startsWith('-'));
  if (refs.join('\n') !== `${tip} ${BUNDLE_REF}`)
    return refuse(`must hold only ${BUNDLE_REF}, at headCommit`);

  const indexed = await git.run(['index-pack', '--strict', '--fix-thin', '--stdin'], {
    input: bundle.subarray(end + 2),
  });
  if (!indexed.ok)
    return refuse(`is broken, or builds on commits that GitHub does not have: ${indexed.complaint}`);
  const type = await git.run(['cat-file', '-t', tip]);
  return type.output.toString() === 'commit\n' ? undefined : refuse('does not hold the commit headCommit');
}

/**
 * The poll believes a checkpoint in the head's message before the one in the description, so the message loses its
 * own. The same commit always gives the same result.
 */
async function withoutOwnCheckpoint(git: Git, tip: string): Promise<string> {
  const object = (await git.bytes(['cat-file', 'commit', tip])).toString();
  const end = object.indexOf('\n\n') + 2;
  const message = withoutCheckpoint(object.slice(end));
  if (message === object.slice(end)) return tip;
  const unsigned = object.slice(0, end).replace(/^gpgsig.*\n(?: .*\n)*/gm, '');
  const input = `${unsigned}${message.trim() || 'Continue the work'}\n`;
  return git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}
