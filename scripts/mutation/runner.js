// A Stryker test runner that stays in one warm process: Vitest would load GitHub's schemas again for each mutant.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { commonTokens, declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { bundleTests } from './bundle.js';
import { collect } from './test-api.js';
import { TestOrder } from './order.js';

/** What the dry run learned, kept in the sandbox for workers that start later. */
const DRY_RUN = 'dry-run.json';

/** A mutant that outlives this much testing counts as a survivor, which can only lower the score. */
const CPU_MS_A_MUTANT = 1500;

/** The instrumented code reads the active mutant here, and writes its coverage here. */
const stryker = (globalThis.__stryker__ ??= {});

class WarmRunner {
  static inject = [commonTokens.options];

  #loads = 0;
  /** The tests by id, loaded with no mutant active. */
  #clean;
  #uncaught;

  constructor(options) {
    this.files = options.warmRunner.testFiles;
  }

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.bundle = await bundleTests(this.files);
    // The simulator reports a misuse in this way, so that the code under test cannot swallow it.
    process.on('uncaughtException', (thrown) => (this.#uncaught = thrown));
  }

  async dryRun() {
    const coverage = (stryker.mutantCoverage = { static: {}, perTest: {} });
    this.#clean = await this.#load();
    const tests = [];
    for (const [id, { name, fileName, run }] of this.#clean) {
      stryker.currentTestId = id;
      const start = cpuMs();
      const failureMessage = await this.#failureOf(run);
      const status = failureMessage ? TestStatus.Failed : TestStatus.Success;
      tests.push({ id, name, fileName, status, failureMessage, timeSpentMs: cpuMs() - start });
    }
    stryker.currentTestId = undefined;
    const times = Object.fromEntries(tests.map(({ id, timeSpentMs }) => [id, timeSpentMs]));
    writeFileSync(DRY_RUN, JSON.stringify([coverage.perTest, times]));

    // What runs on import may affect any test. Saying so makes a new test rerun those survivors too.
    for (const { id } of tests) coverage.perTest[id] = { ...coverage.static, ...coverage.perTest[id] };
    return { status: DryRunStatus.Complete, tests, mutantCoverage: coverage };
  }

  async mutantRun({ activeMutant, mutantActivation, testFilter, hitLimit }) {
    this.order ??= new TestOrder(...JSON.parse(readFileSync(DRY_RUN, 'utf8')));
    Object.assign(stryker, { activeMutant: undefined, hitLimit: undefined });
    this.#clean ??= await this.#load();

    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    let tests = this.#clean;
    const ids = this.order.sort(activeMutant.id, testFilter ?? [...tests.keys()]);
    if (mutantActivation === 'static') {
      const failure = await this.#failureOf(async () => (tests = await this.#load()));
      if (failure) return killed(ids[0], failure, 1);
    }
    const start = cpuMs();
    for (const [index, id] of ids.entries()) {
      if (cpuMs() - start > CPU_MS_A_MUTANT) return survived(index);
      // A mutant in a table that titles are made from renames its tests, so go by their place too.
      const test = tests.get(id) ?? [...tests.values()][[...this.#clean.keys()].indexOf(id)];
      const failure = test && (await this.#failureOf(test.run));
      if (!failure) continue;
      this.order.noteKill(activeMutant.id, id);
      return killed(id, failure, index + 1);
    }
    return survived(ids.length);
  }

  async #load() {
    const { default: loaders } = await import(`${this.bundle}?load=${this.#loads++}`);
    const tests = new Map();
    for (const [file, load] of Object.entries(loaders)) {
      for (const test of await collect(load)) {
        let { name } = test;
        while (tests.has(`${file}: ${name}`)) name += ' (again)';
        tests.set(`${file}: ${name}`, { ...test, name, fileName: resolve(file) });
      }
    }
    return tests;
  }

  async #failureOf(run) {
    this.#uncaught = undefined;
    try {
      await run();
      await new Promise(setImmediate);
      if (this.#uncaught) throw this.#uncaught;
      return undefined;
    } catch (thrown) {
      return `${thrown}`.slice(0, 500) || 'failed';
    }
  }
}

/** Unlike the clock, this does not depend on what else the machine is doing. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function survived(nrOfTests) {
  return { status: MutantRunStatus.Survived, nrOfTests };
}

function killed(test, failureMessage, nrOfTests) {
  return { status: MutantRunStatus.Killed, killedBy: [test], failureMessage, nrOfTests };
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'warm', WarmRunner)];
