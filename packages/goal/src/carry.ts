import { readFileSync, statSync } from 'node:fs';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { cut } from '@agent-board/core/text/line';
import * as z from 'zod';
import { jsonIn } from './agents/adapter.js';
import { CARRIED_REF, restoreBundle } from './git/bundle.js';
import type { Job, UnrestoredCommits } from './job.js';
import { readAnswer, type ResultFolder } from './result.js';
import { forNewJob } from './rules/spend.js';
import { takeBaseline } from './store/baseline.js';
import { FILES, SENTINELS } from './store/folder.js';
import { post, unread } from './store/mailbox.js';
import { parseState, type State } from './store/state.js';

const CARRIED = [...SENTINELS, FILES.checkpoint, FILES.answer, FILES.evidence, FILES.workflowRun];
const COMMITS_DROPPED =
  "The earlier job's commits were too large to carry, so this branch has them only if they were delivered.";
const MAX_FILE_CHARACTERS = 200_000;

/** Under the 16 MiB at which the next job would refuse the artifact. */
const MAX_ARTIFACT_BYTES = 16_000_000;

export interface CarryOptions {
  transcripts: boolean;
  /** For all goals of the run together. Left out, what an artifact can hold. */
  maxBytes?: number;
}

/** What one goal takes from one job to the next. Logs stay behind. */
const carriedGoal = z.object({
  state: z.string(),
  files: z.record(z.string(), z.string()),
  letters: z.array(z.string()),
  /** In base64. */
  bundle: z.string().optional(),
  /** There were commits, and they were too large to carry. */
  commitsDropped: z.boolean().optional(),
  transcript: z.object({ path: z.string().regex(/^([\w-]+\/)*[\w-]+\.jsonl$/), text: z.string() }).optional(),
});
type CarriedGoal = z.infer<typeof carriedGoal>;

export function carriedFileName({ advisor }: Job): string {
  return advisor ? `advisor-${advisor.name}.json` : 'goal.json';
}

/** What does not fit is left out with a warning: first the transcript, then the commits. `goals` share the room. */
export function pack(
  job: Job,
  { bundle, result }: ResultFolder,
  options: CarryOptions,
  goals: number,
): string {
  const done = result.outcome === 'done';
  // A job that added nothing, as a blocked one does, must not bury the commits that it was given.
  const kept = bundle || done ? undefined : job.unrestored;
  const files = CARRIED.filter((name) => (done || name !== 'DONE') && job.folder.has(name)).map((name) => {
    const text = name === FILES.answer ? readAnswer(job) : cut(job.read(name) ?? '', MAX_FILE_CHARACTERS);
    return [name, text] as const;
  });
  const packed: CarriedGoal = {
    state: JSON.stringify(kept ? { ...job.state, startCommit: kept.startCommit } : job.state),
    files: Object.fromEntries(files),
    letters: unread(job.folder).map(({ text }) => cut(job.scrub(text), MAX_FILE_CHARACTERS)),
  };

  const most = (options.maxBytes ?? MAX_ARTIFACT_BYTES) / goals;
  let room = most - Buffer.byteLength(JSON.stringify(packed));
  const fits = (what: string, bytes: number): boolean => {
    if (bytes <= room) return true;
    job.warn(
      `The carried state would pass ${Math.floor(most / 1e6)} MB, so the next job goes on without ${what}.`,
    );
    return false;
  };
  const base64Bytes = bundle ? (statSync(bundle).size * 4) / 3 : (kept?.bundle.length ?? 0);
  if (fits('the commits', base64Bytes)) {
    packed.bundle = bundle ? readFileSync(bundle, 'base64') : kept?.bundle;
    room -= base64Bytes;
  } else {
    packed.commitsDropped = true;
    delete packed.files.DONE;
  }
  if (options.transcripts) packed.transcript = packTranscript(job, (bytes) => fits('the transcript', bytes));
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
  if (packed.bundle) job.unrestored = unpackCommits(job, packed.bundle, earlier);
  if (job.checkout) job.baseline = takeBaseline(job.checkout);
  for (const name of CARRIED) {
    const content = packed.files[name];
    if (content !== undefined) job.folder.write(name, content);
  }
  for (const instruction of packed.letters) post(job.folder, instruction);
  job.replace({
    ...earlier,
    startCommit,
    strays: [],
    group: undefined,
    spend: forNewJob(earlier.spend),
    restarts: { ...earlier.restarts, total: 0 },
    reminded: undefined,
    answerReturned: undefined,
    handover: `An earlier job stopped before the work was done.${packed.commitsDropped ? ` ${COMMITS_DROPPED}` : ''}`,
    // This is another checkout, so the gates must prove a DONE again.
    stop: earlier.stop?.outcome === 'done' ? undefined : earlier.stop,
  });
  if (packed.commitsDropped) job.warn(COMMITS_DROPPED);
  if (!unpackTranscript(job, packed.transcript)) job.dropSession();
}

/** Undefined if the commits are back on the branch. */
function unpackCommits(job: Job, bundle: string, { startCommit }: State): UnrestoredCommits | undefined {
  let trouble: string;
  try {
    if (!job.checkout) throw new Error('this is no git repository');
    if (restoreBundle(job.checkout, Buffer.from(bundle, 'base64'), startCommit) !== 'aside') return undefined;
    trouble = `The branch has moved since the earlier job, whose commits wait at ${CARRIED_REF}.`;
  } catch (thrown) {
    trouble = `The earlier job's commits could not be restored (${messageOf(thrown)}). A shallow checkout may lack their base.`;
  }
  job.warn(trouble);
  return { bundle, startCommit, notice: `${trouble} Check which of that work the branch still lacks.` };
}

function packTranscript(job: Job, fits: (bytes: number) => boolean): CarriedGoal['transcript'] {
  const { session } = job.state;
  const saved = session && job.adapter.transcripts?.save(job.env, session.id, fits);
  if (!saved) return undefined;
  // Line by line, so that no redaction can join two records.
  const lines = saved.text.split('\n');
  const transcript = { ...saved, text: lines.map((line) => job.scrub(line)).join('\n') };
  return fits(Buffer.byteLength(JSON.stringify(transcript))) ? transcript : undefined;
}

function unpackTranscript(job: Job, transcript: CarriedGoal['transcript']): boolean {
  return transcript !== undefined && job.adapter.transcripts?.restore(job.env, transcript) === true;
}
