import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import * as z from 'zod';
import { jsonIn } from './agents/adapter.js';
import { Transcript } from './agents/transcript.js';
import { CARRIED_REF, restoreChanges } from './git/changes.js';
import type { Job, UnrestoredCommits } from './job.js';
import type { ResultFolder } from './result.js';
import { forNewJob } from './rules/spend.js';
import { FILES, SENTINELS } from './store/folder.js';
import { post, unread } from './store/mailbox.js';
import { parseState, type State } from './store/state.js';

const CARRIED = [...SENTINELS, FILES.checkpoint, FILES.answer, FILES.evidence, FILES.workflowRun];

/** What one goal takes from one job to the next. Logs stay behind. */
const carriedGoal = z.object({
  state: z.string(),
  files: z.record(z.string(), z.string()),
  letters: z.array(z.string()),
  /** In base64. */
  bundle: z.string().optional(),
  transcript: z.object({ path: z.string().regex(/^([\w-]+\/)*[\w-]+\.jsonl$/), text: z.string() }).optional(),
});
type CarriedGoal = z.infer<typeof carriedGoal>;

export function carriedFileName({ advisor }: Job): string {
  return advisor ? `advisor-${advisor.name}.json` : 'goal.json';
}

export function pack(job: Job, { bundle, result }: ResultFolder, withTranscript: boolean): string {
  const done = result.outcome === 'done';
  // A job that added nothing, as a blocked one does, must not bury the commits that it was given.
  const kept = bundle || done ? undefined : job.unrestored;
  const files = CARRIED.filter((name) => done || name !== 'DONE').flatMap((name) => {
    const text = job.read(name);
    return text === undefined ? [] : [[name, text] as const];
  });
  const packed: CarriedGoal = {
    state: JSON.stringify(kept ? { ...job.state, startCommit: kept.startCommit } : job.state),
    files: Object.fromEntries(files),
    letters: unread(job.folder).map((instruction) => job.scrub(instruction.text)),
    bundle: bundle?.toString('base64') ?? kept?.bundle,
    transcript: withTranscript ? packTranscript(job) : undefined,
  };
  return JSON.stringify(packed);
}

/** A folder that has a state of its own is ahead of anything that was carried. */
export function unpack(job: Job, text: string): void {
  if (job.folder.has(FILES.state)) return;
  const packed = carriedGoal.safeParse(jsonIn(text)).data;
  const earlier = packed && parseState(packed.state);
  if (!earlier) {
    if (job.settings.fresh) return;
    throw new Mistake('The state carried under this "state-key" is damaged. Run with "fresh" to start over.');
  }
  job.info(`Taking up the state of an earlier job, after its turn ${earlier.turns}.`);
  const startCommit = job.checkout?.head();
  const strays = job.checkout?.untracked() ?? [];
  if (packed.bundle) job.unrestored = unpackCommits(job, packed.bundle, earlier);
  for (const name of CARRIED) {
    const content = packed.files[name];
    if (content !== undefined) job.folder.write(name, content);
  }
  for (const instruction of packed.letters) post(job.folder, instruction);
  job.replace({
    ...earlier,
    startCommit,
    strays,
    group: undefined,
    spend: forNewJob(earlier.spend),
    restarts: { ...earlier.restarts, total: 0 },
    handover: 'An earlier job stopped before the work was done.',
    // This is another checkout, so the gates must prove a DONE again.
    stop: earlier.stop?.outcome === 'done' ? undefined : earlier.stop,
  });
  if (!unpackTranscript(job, packed.transcript)) job.dropSession();
}

/** Undefined if the commits are back on the branch. */
function unpackCommits(job: Job, bundle: string, { startCommit }: State): UnrestoredCommits | undefined {
  let trouble: string;
  try {
    if (!job.checkout) throw new Error('this is no git repository');
    if (restoreChanges(job.checkout, Buffer.from(bundle, 'base64'), startCommit) !== 'aside')
      return undefined;
    trouble = `The branch has moved since the earlier job, whose commits wait at ${CARRIED_REF}.`;
  } catch (thrown) {
    trouble = `The earlier job's commits could not be restored (${messageOf(thrown)}). A shallow checkout may lack their base.`;
  }
  job.warn(trouble);
  return { bundle, startCommit, notice: `${trouble} Check which of that work the branch still lacks.` };
}

function packTranscript(job: Job): CarriedGoal['transcript'] {
  const folder = job.adapter.transcripts?.folder(job.env);
  const path = new Transcript(job.adapter, job.env, () => job.state.session?.id).path();
  if (!folder || !path) return undefined;
  // Line by line, so that no redaction can join two records.
  const lines = readFileSync(path, 'utf8').split('\n');
  return { path: relative(folder, path), text: lines.map((line) => job.scrub(line)).join('\n') };
}

function unpackTranscript(job: Job, transcript: CarriedGoal['transcript']): boolean {
  const folder = job.adapter.transcripts?.folder(job.env);
  if (!folder || !transcript) return false;
  const path = join(folder, transcript.path);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, transcript.text);
  return true;
}
