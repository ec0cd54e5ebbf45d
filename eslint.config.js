import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/layers.js';

const CORE = 'packages/core/src';

/** Code that decides: facts and the time go in, and nothing is read or written. */
const PURE = [
  `${CORE}/{pulls,formats,model,text}/**/*.ts`,
  `${CORE}/settings/!(load|sources).ts`,
  `${CORE}/**/{rules,checks,validators,tasks}/**/*.ts`,
];

const ban = (regex, message, allowTypeImports = false) => ({ regex, message, allowTypeImports });
const restrict = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const runner = ban('^@actions/(core|artifact)', 'Only action-kit touches the runner.');
const octokit = ban('^(@octokit/|@actions/github)', 'Only the gateway (core/github) knows Octokit.');
const simulator = ban('^@agent-board/simulator', 'The simulator belongs in no bundle.');
const io = [
  ban('^node:(?!crypto$|buffer$|util$|zlib$)', 'Deciding does no I/O.'),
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

const ofCore = [runner, simulator, ban('^@agent-board/', 'Core imports no other package.')];
const core = [
  {
    files: [`${CORE}/**/*.ts`],
    plugins: { core: { rules: { layers } } },
    rules: { 'core/layers': 'error', ...restrict(...ofCore, octokit) },
  },
  { files: PURE, rules: { ...restrict(...ofCore, octokit, ...io), ...noAmbientState } },
  { files: [`${CORE}/github/**/*.ts`], rules: restrict(...ofCore) },
];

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
  ...core,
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
      ban('^@agent-board/core/(?!(text|formats|model)/|slack$)', 'The goal runner knows nothing of GitHub.'),
    ),
  },
  {
    files: ['packages/simulator/src/**/*.ts'],
    rules: restrict(
      ban('^@agent-board/', 'The simulator follows GitHub, so it shares no code with the product.'),
    ),
  },
);
