// The ESLint rule that holds the layers of packages/core.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const CORE = fileURLToPath(new URL('../packages/core/src', import.meta.url));

/** The folders and top-level files of core, top down. Each imports only from the lines below its own. */
const LAYERS = [
  ['commands'],
  ['supervisor'],
  ['poll', 'doctor'],
  ['runs', 'projects'],
  ['pulls'],
  ['carrier'],
  ['context'],
  ['settings'],
  ['github', 'slack', 'signs'],
  ['formats'],
  ['model', 'text'],
];

const partOf = (file) =>
  relative(CORE, file)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '');
const depthOf = (part) => LAYERS.findIndex((line) => line.includes(part));

export const layers = {
  create(context) {
    const own = partOf(context.filename);
    const checkImport = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const other = partOf(resolve(dirname(context.filename), source.value));
      if (other !== own && depthOf(other) <= depthOf(own)) {
        context.report({
          node: source,
          message: `${own} imports only from the layers below it, not ${other}.`,
        });
      }
    };
    return {
      Program(node) {
        if (depthOf(own) < 0) context.report({ node, message: `Give ${own} its line in scripts/layers.js.` });
      },
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportNamedDeclaration: checkImport,
      ExportAllDeclaration: checkImport,
    };
  },
};
