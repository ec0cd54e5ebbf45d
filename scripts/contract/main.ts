/** npm run test:contract [-- --repository OWNER/NAME] [PROBE...]   tries the beliefs about GitHub */
import { setTimeout } from 'node:timers/promises';
import { Mistake } from '@agent-board/core/model/mistake';
import { Command } from 'commander';
import { runScript } from '../script.js';
import type { Probe } from './probe.js';
import { PROBES } from './probes/table.js';
import { runProbes, SCRATCH_TOPIC, type Finding } from './run.js';
import type { Target } from './scratch.js';
import { simulatedScratch } from './simulated.js';

function onGitHub(repository: string): Target {
  const { CONTRACT_TOKEN: token, CONTRACT_REVIEWER_TOKEN: reviewerToken } = process.env;
  if (!/^[\w-]+\/[\w.-]+$/.test(repository))
    throw new Mistake(`--repository must be OWNER/NAME, not "${repository}".`);
  if (!token) throw new Mistake(`Put the token of an admin of ${repository} in CONTRACT_TOKEN.`);
  const clock = { now: Date.now, sleep: (milliseconds: number) => setTimeout(milliseconds) };
  return { connection: { apiUrl: 'https://api.github.com', token, clock, fetch }, repository, reviewerToken };
}

function named(name: string): Probe {
  const probe = PROBES.find((each) => each.name === name);
  if (probe) return probe;
  throw new Mistake(`There is no probe "${name}". There are: ${PROBES.map((each) => each.name).join(', ')}.`);
}

function printRow({ probe, result, detail }: Finding): void {
  const outcome = detail ? `${result}: ${detail.replace(/[\s|]+/g, ' ')}` : result;
  console.log(`| ${probe.name} | ${probe.belief} | ${outcome} |`);
}

/** Prints the table, and gives whether each result is one of those that pass. */
async function report(target: Target, probes: Probe[], passing: Finding['result'][]): Promise<boolean> {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const { findings, leftovers } = await runProbes(
    { ...target, signal: interruption.signal },
    probes,
    (finding) => {
      if (finding.probe === probes[0]) console.log('| Probe | Belief | Result |\n| --- | --- | --- |');
      printRow(finding);
    },
  );
  const held = findings.filter(({ result }) => result === 'held');
  console.log(`\n${held.length} of ${findings.length} beliefs held.`);
  for (const leftover of leftovers) console.error(`Not cleaned up: ${leftover}`);
  return (
    !interruption.signal.aborted &&
    leftovers.length === 0 &&
    findings.every(({ result }) => passing.includes(result))
  );
}

await runScript(async () => {
  const command = new Command('npm run test:contract --')
    .argument('[probes...]', 'the probes to run; by default, all')
    .option(
      '--repository <OWNER/NAME>',
      `a repository on github.com with the topic ${SCRATCH_TOPIC}; by default, the simulator`,
    )
    .parse();
  const { repository } = command.opts<{ repository?: string }>();
  const probes = command.args.length > 0 ? [...new Set(command.args)].map(named) : PROBES;
  if (repository !== undefined) {
    process.exitCode = (await report(onGitHub(repository), probes, ['held', 'not tried'])) ? 0 : 1;
    return;
  }
  const { sim, target } = await simulatedScratch();
  console.log('Against the simulator, which says nothing of github.com.\n');
  process.exitCode = (await report(target, probes, ['held']).finally(() => sim.close())) ? 0 : 1;
});
