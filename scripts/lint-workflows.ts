/** npm run lint:workflows   runs actionlint, with ShellCheck, and zizmor on every workflow and template */
import { installTools, pathWith, run } from './runner/programs.js';
import { runScript } from './script.js';
import { readWorkflows, TEMPLATES, WORKFLOWS } from './workflows.js';

await runScript(() => {
  installTools();
  const files = [WORKFLOWS, TEMPLATES].flatMap(readWorkflows).map(({ path }) => path);
  const env = { PATH: pathWith('workflows'), HOME: process.env.HOME };
  run('actionlint', files, env);
  run(
    'zizmor',
    ['--offline', '--quiet', '--strict-collection', '--config=.github/zizmor.yml', ...files],
    env,
  );
  console.log(`${files.length} workflows and templates pass actionlint and zizmor`);
});
