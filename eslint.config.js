import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of core, top down. A folder imports only from the lines below its own. */
const LAYERS = [
  ['commands'],
  ['trigger', 'dashboard'],
  ['nudges'],
  ['poll', 'inbox', 'health', 'requests', 'delivery', 'org-status', 'doctor'],
  ['dispatch', 'board'],
  ['github', 'pools'],
  ['formats', 'config', 'readiness'],
  ['model', 'text'],
];

/** Code that decides: facts and the time go in, and nothing is read or written. */
const PURE_FOLDERS = ['formats', 'config', 'readiness', 'model', 'text', 'pools'];
const PURE_SUBFOLDERS = '{rules,checks,validators}';

const ban = (regex, message, allowTypeImports = false) => ({ regex, message, allowTypeImports });
const restrict = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const runner = ban('^@actions/(core|artifact)', 'Only action-kit touches the runner.');
const octokit = ban('^(@octokit/|@actions/github)', 'Only the gateway (core/github) knows Octokit.');
const simulator = ban('^@agent-board/simulator', 'The simulator belongs in no bundle.');
const io = [
  ban('^node:(?!crypto$|buffer$|util$)', 'Deciding does no I/O.'),
  ban('^(\\.\\./)+github/', 'Deciding does no I/O: take facts as arguments.', true),
];

const noAmbientState = {
  'no-restricted-globals': ['error', 'process', 'fetch', 'setTimeout', 'setInterval'],
  'no-restricted-syntax': [
    'error',
    {
      selector: "MemberExpression[object.name='Date'][property.name='now']",
      message: 'The clock is an argument.',
    },
    {
      selector: "NewExpression[callee.name='Date'][arguments.length=0]",
      message: 'The clock is an argument.',
    },
    { selector: ':function[async=true]', message: 'Deciding is synchronous.' },
  ],
};

const coreFolders = LAYERS.flatMap((line, depth) =>
  line.flatMap((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const bans = [runner, simulator, ban('^@agent-board/', 'Core imports no other package.')];
    if (folder !== 'github') bans.push(octokit);
    if (notBelow.length > 0) {
      bans.push(
        ban(`^(\\.\\./)+(${notBelow.join('|')})/`, `${folder}/ imports only from the layers below it.`),
      );
    }
    const root = `packages/core/src/${folder}`;
    const pure = PURE_FOLDERS.includes(folder) ? root : `${root}/${PURE_SUBFOLDERS}`;
    return [
      { files: [`${root}/**/*.ts`], rules: restrict(...bans) },
      { files: [`${pure}/**/*.ts`], rules: { ...restrict(...bans, ...io), ...noAmbientState } },
    ];
  }),
);

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '.build/', '.cache/', 'coverage/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['packages/*/src/**/*.ts', 'action-*/src/**/*.ts', 'scripts/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  ...coreFolders,
  {
    files: ['action-*/src/**/*.ts', 'packages/cli/src/**/*.ts'],
    rules: restrict(runner, octokit, simulator),
  },
  { files: ['packages/action-kit/src/**/*.ts'], rules: restrict(octokit, simulator) },
  {
    files: ['packages/goal/src/**/*.ts'],
    rules: restrict(
      runner,
      octokit,
      simulator,
      ban('^@agent-board/core/(?!(text|formats|model)/)', 'The goal runner knows nothing of GitHub.'),
    ),
  },
  {
    files: ['packages/simulator/src/**/*.ts'],
    rules: restrict(
      ban('^@agent-board/', 'The simulator follows GitHub, so it shares no code with the product.'),
    ),
  },
);
