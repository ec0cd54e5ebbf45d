// In place of GitHub's own actions, which cannot be downloaded where the tests run. Each takes only the inputs that
// the workflows give it, and talks to the simulator. The artifact client is the real one.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`] ?? '';
const output = (name, value) => appendFileSync(process.env.GITHUB_OUTPUT, `${name}=${value}\n`);

async function artifacts() {
  const { DefaultArtifactClient } = await import('@actions/artifact');
  return new DefaultArtifactClient();
}

export const STAND_INS = {
  /** It only says what it was told of submodules and LFS. */
  checkout() {
    console.log(`submodules: ${input('submodules')}, lfs: ${input('lfs')}`);
    const credentials = Buffer.from(`x-access-token:${input('token')}`).toString('base64');
    const git = (...args) =>
      execFileSync('git', ['-c', `http.extraHeader=Authorization: Basic ${credentials}`, ...args]);
    git('clone', '--quiet', `${process.env.GITHUB_API_URL}/${input('repository')}.git`, '.');
    if (!input('ref')) return;
    git('fetch', '--quiet', 'origin', input('ref'));
    git('checkout', '--quiet', input('ref'));
  },

  async 'upload-artifact'() {
    const path = input('path');
    const isFolder = statSync(path).isDirectory();
    const shown = (name) => !name.startsWith('.');
    const files = isFolder
      ? readdirSync(path)
          .filter(shown)
          .map((name) => join(path, name))
      : [path];
    const { id } = await (
      await artifacts()
    ).uploadArtifact(input('name'), files, isFolder ? path : dirname(path));
    output('artifact-id', id);
  },

  async 'download-artifact'() {
    if (!input('artifact-ids')) throw new Error('With no id, the real action would download every artifact.');
    await (await artifacts()).downloadArtifact(Number(input('artifact-ids')), { path: input('path') });
  },

  /** The simulator signs nothing, so a test gives the App's token as its key. */
  'create-github-app-token'() {
    if (!input('client-id') || !input('private-key')) throw new Error('The client id or the key is missing.');
    output('token', input('private-key'));
  },
};
