import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

/** An `action.yml`. */
export interface ActionManifest {
  name: string;
  description: string;
  branding?: { icon: string; color: string };
  inputs?: Record<string, { description: string; required?: boolean; default?: string | number | boolean }>;
  outputs?: Record<string, { description: string }>;
  runs: { using: string; main: string; post?: string };
}

/** The folders of the actions, such as `action-poll`. */
export function actionFolders(root = '.'): string[] {
  return readdirSync(root)
    .filter((folder) => folder.startsWith('action-') && existsSync(join(root, folder, 'action.yml')))
    .sort();
}

export function readManifest(folder: string): ActionManifest {
  return parse(readFileSync(join(folder, 'action.yml'), 'utf8')) as ActionManifest;
}
