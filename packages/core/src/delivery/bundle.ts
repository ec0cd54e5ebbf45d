/** Takes the agent's commits into the scratch repository. */
import { withoutCheckpoint } from '../formats/checkpoint.js';
import { BUNDLE_REF, RESULT_FILES } from '../formats/result.js';
import type { Git } from './git.js';
import { RunRefusal } from './rules/refusal.js';

const SIGNATURE = '# v2 git bundle';

/** `git fetch` would follow a file that only points at a repository, and older versions check no object of a bundle. */
export async function unbundle(git: Git, bundle: Buffer, tip: string): Promise<RunRefusal | undefined> {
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
export async function withoutOwnCheckpoint(git: Git, tip: string): Promise<string> {
  const object = (await git.bytes(['cat-file', 'commit', tip])).toString();
  const end = object.indexOf('\n\n') + 2;
  const message = withoutCheckpoint(object.slice(end));
  if (message === object.slice(end)) return tip;
  const unsigned = object.slice(0, end).replace(/^gpgsig.*\n(?: .*\n)*/gm, '');
  const input = `${unsigned}${message.trim() || 'Continue the work'}\n`;
  return git.text(['hash-object', '-t', 'commit', '-w', '--stdin'], { input });
}
