/** Each `with:`, secret, output and link that a workflow, a template or the docs use, against what is declared. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { actionFolders, readManifest } from '../../scripts/actions.js';
import { readWorkflows, reusableWorkflows, TEMPLATES, WORKFLOWS } from '../../scripts/workflows.js';
import type { Job, Parameter, Permissions, Step, Workflow } from '../../scripts/workflows.js';

type Declared = Partial<
  Record<'inputs' | 'secrets' | 'outputs', Record<string, Pick<Parameter, 'required'>>>
>;
type Node = Job & Step & { jobs?: Record<string, Job> };

const declare = (...names: string[]) => Object.fromEntries(names.map((name) => [name, {}]));

/** Of GitHub's own actions, the inputs and outputs that they are known to have at the pinned commit. */
const GITHUBS: Record<string, Declared> = {
  'actions/checkout': {
    inputs: declare(
      'repository',
      'ref',
      'token',
      'path',
      'fetch-depth',
      'persist-credentials',
      'submodules',
      'lfs',
    ),
  },
  'actions/upload-artifact': {
    inputs: declare('name', 'path', 'retention-days', 'if-no-files-found', 'include-hidden-files'),
    outputs: declare('artifact-id'),
  },
  'actions/download-artifact': { inputs: declare('artifact-ids', 'path') },
};

function calledWorkflow(uses: string): Workflow | undefined {
  const path = /\/agent-board\/(\.github\/workflows\/.+)@/.exec(uses)?.[1];
  return path ? parse(readFileSync(path, 'utf8')) : undefined;
}

function declaredBy(uses = ''): Declared | undefined {
  const action = /^[\w-]+\/agent-board(?:\/([^@.]+))?@/.exec(uses);
  if (action) return readManifest(action[1] ?? '.');
  return calledWorkflow(uses)?.on.workflow_call ?? GITHUBS[uses.replace(/@.*/, '')];
}

function callFaults({ uses = '', with: inputs = {}, secrets = {} }: Node): string[] {
  const declared = declaredBy(uses);
  if (!declared) return [];
  const given = { inputs, secrets: secrets === 'inherit' ? {} : secrets };
  return (['inputs', 'secrets'] as const).flatMap((kind) => {
    const known = declared[kind] ?? {};
    const unknown = Object.keys(given[kind]).filter((name) => !(name in known));
    const missing = Object.keys(known).filter((name) => known[name].required && !(name in given[kind]));
    return [
      ...unknown.map((name) => `${uses} takes no ${name}`),
      ...missing.map((name) => `${uses} needs ${name}`),
    ];
  });
}

/** GitHub refuses the whole workflow if a called job asks for more than its caller has. */
function permissionFaults({ uses = '', permissions }: Node, inherited: Permissions | undefined): string[] {
  const granted = permissions ?? inherited;
  const asked = Object.values(calledWorkflow(uses)?.jobs ?? {}).flatMap((job) =>
    Object.entries(job.permissions ?? {}),
  );
  const lacking = asked.filter(
    ([name, access]) => granted && granted[name] !== access && granted[name] !== 'write',
  );
  return lacking.map(([name, access]) => `${uses} is not granted ${name}: ${access}`);
}

function outputFaults(scope: unknown, context: 'steps' | 'needs', sources: Record<string, Node>): string[] {
  const used = JSON.stringify(scope).matchAll(
    new RegExp(`${context}\\.([\\w-]+)\\.outputs\\.([\\w-]+)`, 'g'),
  );
  return [...used].flatMap(([expression, id, name]) => {
    const source = sources[id] as Node | undefined;
    const declared = source?.steps ? { outputs: source.outputs } : declaredBy(source?.uses);
    return declared && !(name in (declared.outputs ?? {})) ? `${expression} is not declared` : [];
  });
}

/** `node` is a workflow, or any part of one that a page shows. */
function faultsIn(node: unknown, inherited?: Permissions): string[] {
  if (typeof node !== 'object' || node === null) return [];
  const own = node as Node;
  const steps = Array.isArray(node) ? (node as Step[]) : (own.steps ?? []);
  const faults = [
    ...callFaults(own),
    ...permissionFaults(own, inherited),
    ...outputFaults(node, 'steps', Object.fromEntries(steps.map((step) => [step.id, step]))),
    ...outputFaults(node, 'needs', own.jobs ?? {}),
    ...Object.values(node).flatMap((child) => faultsIn(child, own.permissions ?? inherited)),
  ];
  return [...new Set(faults)];
}

const pages = [
  ...['.', 'docs'].flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`)),
  ...[...actionFolders(), 'packages/simulator'].map((folder) => `${folder}/README.md`),
].filter((path) => path.endsWith('.md') && existsSync(path));

test.each([WORKFLOWS, TEMPLATES].flatMap(readWorkflows))(
  '$path uses only what is declared',
  ({ workflow }) => {
    expect(faultsIn(workflow)).toEqual([]);
  },
);

test.each(['home', 'followed'].flatMap((sample) => readWorkflows(`test/workflows/v1/${sample}/workflows`)))(
  '$path, which version 1.0.0 wrote, gives every permission, input and secret that is needed',
  ({ workflow }) => {
    expect(faultsIn(workflow)).toEqual([]);
  },
);

test('no input or secret is required that version 1.0.0 did not require', () => {
  const required = reusableWorkflows().flatMap(({ name, workflow }) => {
    const { inputs, secrets } = workflow.on.workflow_call ?? {};
    const names = Object.entries({ ...inputs, ...secrets }).flatMap(([key, { required }]) =>
      required ? key : [],
    );
    return names.length > 0 ? `${name}: ${names.join(' ')}` : [];
  });
  expect(required).toEqual([
    'agent-run: kind repo item',
    'agent: task runs-on timeout-minutes claude-version codex-version permission-mode',
    'probe: command',
    'wake: repository',
  ]);
});

test.each(pages)('the examples of %s use only what is declared', (page) => {
  const examples = readFileSync(page, 'utf8').match(/(?<=```ya?ml\n)[^]*?(?=^ *```)/gm) ?? [];
  expect(examples.flatMap((example) => faultsIn(parse(example)))).toEqual([]);
});

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^ *(`{3,})[^]*?^ *\1$/gm, '');

/** As GitHub makes them from a page's headings. */
const anchorsOf = (page: string) =>
  (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links of %s lead to files and headings that exist', (page) => {
  const links = proseOf(page).match(/(?<=\]\(|src=")(?!https:)[^)"]+/g) ?? [];
  const dead = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  });
  expect(dead).toEqual([]);
});

test('each kind of fault is found', () => {
  const workflow = parse(`
    permissions: { contents: read }
    jobs:
      one:
        steps:
          - { id: trigger, uses: org/agent-board/action-trigger@v1, with: { helth: x } }
          - run: \${{ steps.trigger.outputs.acts }} \${{ needs.two.outputs.up }}
      two:
        uses: org/agent-board/.github/workflows/probe.yml@v1
        with: { command: x }
        secrets: { TOKEN: x }
  `);
  expect(faultsIn(workflow).map((fault) => fault.replace(/^\S+@v1 /, ''))).toEqual([
    'needs.two.outputs.up is not declared',
    'steps.trigger.outputs.acts is not declared',
    'takes no helth',
    'needs health',
    'takes no TOKEN',
    'is not granted issues: write',
  ]);
});
