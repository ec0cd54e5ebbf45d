import type { AgentSettings } from '../config/agent.js';
import type { GitHub } from '../github/client.js';
import { readFiles } from '../github/files.js';
import { Mistake } from '../model/mistake.js';
import type { Profile } from './rules/compose.js';

const PROFILE_PATH = '.github/agentic-job/profiles/supervisor.md';
const SKILL_PATH = 'skills/supervisor/SKILL.md';
const MAX_FILE_BYTES = 64 * 1024;

/** The profile and the skill at their pinned commit. Where one is configured, the agent never runs without it. */
export async function readProfile(
  github: GitHub,
  pin: AgentSettings['profile'],
): Promise<Profile | undefined> {
  if (!pin) return undefined;
  const files = await readFiles(github, pin.repository, pin.ref, [PROFILE_PATH, SKILL_PATH]);
  const textOf = (path: string): string => {
    const bytes = files.get(path);
    const name = `agent.profile: ${path} of ${pin.repository} at ${pin.ref}`;
    if (!bytes) throw new Mistake(`${name} does not exist.`);
    if (bytes.length > MAX_FILE_BYTES) {
      throw new Mistake(`${name} has ${bytes.length} bytes, and may have ${MAX_FILE_BYTES}.`);
    }
    return new TextDecoder().decode(bytes);
  };
  return { profile: textOf(PROFILE_PATH), skill: textOf(SKILL_PATH) };
}
