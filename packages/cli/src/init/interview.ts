import { createInterface } from 'node:readline/promises';
import { Mistake } from '@agent-board/core/model/mistake';
import { InvalidArgumentError } from 'commander';
import { log } from '../terminal.js';
import { TOPICS, type Answers, type Topic } from './answers.js';

type Ask = (prompt: string) => Promise<string>;

/** Asks what the flags left open. An empty reply takes the guess. */
export async function interview(
  given: Partial<Answers>,
  guesses: Partial<Answers>,
): Promise<Partial<Answers>> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new AbortController();
  terminal.on('close', () => closed.abort());
  const ask: Ask = (prompt) =>
    terminal.question(prompt, { signal: closed.signal }).catch(() => {
      throw new Mistake('Stopped. Nothing was written.');
    });

  const answers = { ...guesses, ...given };
  try {
    for (const topic of TOPICS) {
      if (!topic.question || topic.key in given || topic.askIf?.(answers) === false) continue;
      Object.assign(answers, { [topic.key]: await answerTo(topic, answers[topic.key], ask) });
    }
  } finally {
    terminal.close();
  }
  return answers;
}

async function answerTo(topic: Topic, guess: Answers[Topic['key']], ask: Ask): Promise<unknown> {
  const hint = guess === undefined ? '' : ` [${[guess].flat().join(', ').replaceAll('\n', '; ')}]`;
  const parse = topic.parse ?? (topic.flag.includes('<') ? String : yesOrNo);
  for (;;) {
    const reply = (await ask(`${topic.question ?? ''}${hint}: `)).trim();
    if (reply === '' && guess === undefined && topic.required) continue;
    try {
      return reply === '' ? guess : parse(reply, undefined as never);
    } catch (thrown) {
      if (!(thrown instanceof InvalidArgumentError)) throw thrown;
      log.info(`  ${thrown.message}`);
    }
  }
}

function yesOrNo(reply: string): boolean {
  if (/^(y|yes|n|no)$/i.test(reply)) return /^y/i.test(reply);
  throw new InvalidArgumentError('Answer y or n.');
}
