/** npm run build [-- poll cli ...]   bundles the actions and the command into .build/ */
import { Mistake } from '@agent-board/core/model/mistake';
import { allBundles, ON_DEMAND } from './build/bundles.js';
import { build } from './build/output.js';
import { runScript } from './script.js';

await runScript(async () => {
  const wanted = process.argv.slice(2).map((name) => name.replace(/^action-/, ''));
  const bundles = allBundles();
  const names = bundles.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new Mistake(`There is no bundle "${unknown}". There are: ${names.join(', ')}.`);
  await build(
    bundles.filter((bundle) => wanted.length === 0 || bundle === ON_DEMAND || wanted.includes(bundle.name)),
  );
});
