/** `why`: what `explain` says, as a reply that all the item's readers may see. */
import { commandedHold } from '../../formats/command.js';
import { mayShow, PRIVATE } from '../../model/audience.js';
import { holdOn } from '../../model/hold.js';
import type { Thread } from '../../model/issue.js';
import { isPage } from '../../pulls/commands.js';
import { holdLabelOn } from '../../pulls/stop-signs.js';
import { backlogOf } from '../../runs/backlog/standing.js';
import { ADMISSION } from '../../runs/rules/admission.js';
import { pauseOn } from '../../runs/rules/pause.js';
import { cut } from '../../text/line.js';
import { inline } from '../../text/markdown.js';
import { explainIssue } from '../backlog/explanation.js';
import { adviceLine, explainPull, type Explanation } from '../explanation.js';
import type { PollPass } from '../source.js';
import { whilePaused } from './pause.js';

const MAX_REASON = 1000;

/** Their reasons tell of the fleet, such as its dollars, its pools and its teams, and not only of the item. */
const OF_THE_FLEET = [
  'unread',
  'author-unknown',
  'threads-unread',
  ...ADMISSION.map(({ name }) => name).filter((name) => name !== 'held'),
];

export async function why(pass: PollPass, thread: Thread): Promise<string> {
  const { config } = pass.settings;
  if (isPage(thread, config))
    return pauseOn(thread, config, pass.clock.now())
      ? `The poll is paused. ${whilePaused(pass)}`
      : 'The poll is not paused.';
  if (thread.pullRequest) return inWords((await explainPull(pass, thread)).explanation, thread);
  return backlogOf(pass.settings, thread.repository)
    ? inWords(await explainIssue(pass, thread), thread)
    : whyOfIssue(pass, thread);
}

function inWords({ decision, when, unblock, notes }: Explanation, thread: Thread): string {
  const { step, rule, reason, on } = decision;
  const isForInsiders = mayShow(PRIVATE, thread);
  const isWithheld = !isForInsiders && OF_THE_FLEET.includes(rule);
  const waitsFor = step === 'wait' && on ? ` It waits for ${inline(on)}.` : '';
  return [
    `**${step}** (\`${rule}\`): ${isWithheld ? when : `${inline(cut(reason, MAX_REASON))}.`}${waitsFor}`,
    adviceLine(unblock),
    ...(isForInsiders ? notes.map(inline) : []),
  ].join('\n\n');
}

/** Where there is no backlog. */
function whyOfIssue({ settings, clock }: PollPass, issue: Thread): string {
  const { bot, holdLabels } = settings.for(issue.repository).config;
  if (issue.state !== 'open') return 'It is closed.';
  const sign = holdLabelOn(issue, holdLabels) ?? holdOn(issue, bot, clock.now())?.reason;
  if (!sign) return 'Nothing holds it.';
  const asked = commandedHold(issue, bot);
  const whose = asked ? ` ${inline(asked.by)} asked for a hold.` : '';
  return `No agent starts on it, as ${inline(sign)}.${whose}\n\nTo go on: A person takes the label off.`;
}
