/** Whether somebody is already implementing a run's issue. A person's dispatch has passed no gate that would know. */
import type { Context } from '../context.js';
import { runOn } from '../formats/run.js';
import { isFailure } from '../github/client/failure.js';
import { listOpenClosers } from '../github/issues/closers.js';
import type { Run } from '../model/run.js';
import { inOwnWorkflow, RunHistory } from './history.js';
import { KINDS } from './kinds.js';
import { RunRefusal, type Assignment } from './rules/assignment.js';

export async function duplicateWork(
  context: Context,
  assignment: Assignment,
): Promise<RunRefusal | undefined> {
  const { kind, item } = assignment;
  if (KINDS[kind].pushesTo !== 'a new branch') return undefined;

  // Runs first: one that ends between the two reads has opened its pull request by the second.
  const earlier = runOn(item, await earlierRuns(context, assignment));
  if (earlier) return new RunRefusal('run-in-flight', `a run on it is in flight, ${earlier.url}`);

  const [url] = await ifPermitted(context, 'an open pull request', listOpenClosers(context.github, item));
  return url
    ? new RunRefusal('has-pull-request', `${url} is open and closes it. Start a fix on that, or close it`)
    : undefined;
}

/** Those in flight. Only earlier runs count, so that of two that see each other exactly one goes on. */
async function earlierRuns(context: Context, { run }: Assignment): Promise<Run[]> {
  const history = new RunHistory(inOwnWorkflow(context));
  return (await ifPermitted(context, 'a run in flight', history.unfinished())).filter(
    ({ id }) => id < run.id,
  );
}

/** A token that may not look never will, and must not bar every run. Any other failure passes, and is an error. */
export async function ifPermitted<T>({ log }: Context, what: string, read: Promise<T[]>): Promise<T[]> {
  try {
    return await read;
  } catch (thrown) {
    if (!isFailure(thrown, 'refused')) throw thrown;
    log.warn(`Whether the issue has ${what} is not known, and this run goes on. ${thrown.message}`);
    return [];
  }
}
