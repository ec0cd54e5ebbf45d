import { basename } from 'node:path';
import { postToSlack, slackText } from '@agent-board/core/slack';
import { printable, tail } from '@agent-board/core/text/line';
import type { Job } from './job.js';
import type { NewEscalation } from './rules/stops.js';
import type { Escalation } from './store/state.js';

const MAX_EVIDENCE_CHARACTERS = 2500;
const NO_WEBHOOK = 'no Slack webhook is set';

/** Records an escalation, once a key. It is on disk before anything is sent. */
export function raise(job: Job, escalation: NewEscalation): void {
  const { escalations } = job.state;
  if (escalations.some(({ key }) => key === escalation.key)) return;
  const evidence = tail(printable(job.scrub(escalation.evidence)).trim(), MAX_EVIDENCE_CHARACTERS);
  const undelivered = job.settings.slackWebhook ? 'not sent yet' : NO_WEBHOOK;
  job.update({ escalations: [...escalations, { ...escalation, evidence, at: Date.now(), undelivered }] });
}

/** Sends what Slack has not confirmed, an earlier run's escalations too. */
export async function deliver(job: Job): Promise<void> {
  const { slackWebhook, timings } = job.settings;
  // A cancelled job has seconds left, and needs them to save its work.
  if (!slackWebhook || job.halted() === 'cancelled') return;
  for (const escalation of job.state.escalations.filter(({ undelivered }) => undelivered)) {
    const cause = await postToSlack(slackWebhook, message(job, escalation), timings.slackRetry);
    const sent = { ...escalation, undelivered: cause && job.scrub(cause) };
    job.update({
      escalations: job.state.escalations.map((other) => (other.key === sent.key ? sent : other)),
    });
    if (!cause) job.info(`Slack has the escalation: ${escalation.summary}`);
  }
}

function message({ advisor, settings, run }: Job, { summary, needs, evidence }: Escalation): string {
  const lines = [
    `agent-board, ${advisor?.name ?? basename(settings.workingDirectory)}: ${summary}`,
    `Needed: ${needs}`,
    `\`\`\`\n${evidence.replaceAll('`', "'")}\n\`\`\``,
    run.url ?? '',
  ];
  return slackText(lines.join('\n').trim());
}
