/** Where the commands that were found go in the run workflow, and what to say of those that were not. */
import type { Answers } from './answers.js';
import { followsOthers, isFollowed } from './to-add.js';
import type { Project } from './toolchains/project.js';
import { fileOf } from './workflows.js';

export type Commands = Pick<Answers, 'setup' | 'gates'>;

const LOSSES = {
  setup: 'an agent starts with no dependencies installed',
  gates: "nothing tests an agent's work before it is pushed",
};
const KEYS = ['setup', 'gates'] as const;

export function asInputs({ setup, gates }: Project): Commands {
  return { setup: setup.join('\n') || undefined, gates: gates.join('\n') || undefined };
}

/** `setup` and `gates` hold for every followed repository, so with several, what was found here is this one's alone. */
export function placeCommands(answers: Answers, given: Commands, found: Commands): Answers {
  if (!followsOthers(answers)) return answers;
  const { repository } = answers;
  const own = Object.fromEntries(
    KEYS.flatMap((key) => (key in given || !found[key] ? [] : [[key, found[key]]])),
  );
  const isUsed = repository && isFollowed(answers) && Object.keys(own).length > 0;
  return {
    ...answers,
    setup: given.setup,
    gates: given.gates,
    byRepository: isUsed ? { [repository]: own } : undefined,
  };
}

/** A flag that was given as empty says that none is wanted. */
export function commandWarnings(answers: Answers, given: Commands, { warnings = [] }: Project): string[] {
  const open = KEYS.filter((key) => !(key in given));
  const empty = open.filter((key) => !answers[key]);
  const names = empty.map((key) => `"${key}"`).join(' and ');
  const loss = empty.map((key) => LOSSES[key]).join(', and ');
  const lack = followsOthers(answers)
    ? `The other repositories have no ${names}, so ${loss}. Give each its own under "by-repository" in ${fileOf('run')}; "agent-board init --wake" prints its entry.`
    : `No command was found for ${names}, so ${loss}. Write your own in ${fileOf('run')}.`;
  return [...(open.length > 0 ? warnings : []), ...(empty.length > 0 ? [lack] : [])];
}
