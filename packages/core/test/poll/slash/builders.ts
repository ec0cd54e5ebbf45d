import type { Item } from '@agent-board/simulator';
import { address, type OrganizationOptions } from '../../organization.js';
import { Scene } from '../../scene.js';

export const HOLD = 'needs-human';
/** Every account may push, but for this one. */
export const STRANGER = 'stranger';
/** An App has no fork. */
export const OWN_BRANCH = { fork: false, branch: 'dispatch/work' };

/** A fleet that takes commands, and has a page. */
export function commanded(config: object = {}, options?: OrganizationOptions) {
  const scene = new Scene({ commands: true, ...config }, options);
  const page = scene.ops.issue({ title: 'Page' });
  for (const repository of [scene.app, scene.ops]) repository.collaborator(STRANGER, 'read');
  return { scene: scene.configure({ page: address(page) }), page };
}

/** What a reader sees of each reply to a command. */
export function replies({ comments }: Item): string[] {
  return comments
    .filter(({ body }) => body.includes('{"from":"command:'))
    .map(({ body }) => body.split('\n').slice(1, -2).join('\n'));
}

/** The last step's writes, but for those that keep the page. */
export function writesOf({ sim }: Scene): string[] {
  return sim.writes.filter(({ name }) => name !== 'issues/update').map(({ name }) => name);
}

/** A red pull request that the poll has stopped, with its rounds used. */
export async function stopped(scene: Scene) {
  const pr = scene.red(OWN_BRANCH);
  pr.comment(scene.bot, '<!-- tracker-poll: {"rounds":2,"sha":"earlier"} -->\nStarted.');
  await scene.poll();
  scene.later();
  return pr;
}
