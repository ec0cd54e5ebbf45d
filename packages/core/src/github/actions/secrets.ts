/** The secrets of a repository's workflows, and the environments that guard them. No value can be read back. */
import { ownerAndRepo, type Repository } from '../../model/item.js';
import type { GitHub, Writer } from '../client/client.js';
import { nullIfMissing } from '../client/failure.js';
import { seal } from './sealed-box.js';

const ENVIRONMENT = '/repos/{owner}/{repo}/environments/{environment_name}';

/** Where a secret is kept: in a repository, or in one of its environments. */
export interface SecretPlace {
  repository: Repository;
  environment?: string;
}

/** The names of the secrets that a job in this place can read. */
export async function readSecretNames(
  github: GitHub,
  { repository, environment }: SecretPlace,
  { inOrganization }: { inOrganization: boolean },
): Promise<string[]> {
  const where = ownerAndRepo(repository);
  const names = ({ secrets }: { secrets: { name: string }[] }): string[] => secrets.map(({ name }) => name);
  const lists = await Promise.all([
    inOrganization ? github.list('GET /repos/{owner}/{repo}/actions/organization-secrets', where, names) : [],
    github.list('GET /repos/{owner}/{repo}/actions/secrets', where, names),
    environment
      ? nullIfMissing(
          github.list(`GET ${ENVIRONMENT}/secrets`, { ...where, environment_name: environment }, names),
        )
      : [],
  ]);
  return lists.flatMap((list) => list ?? []);
}

interface Sealed {
  secret_name: string;
  key_id: string;
  encrypted_value: string;
}

export async function setSecret(
  { github, writer }: { github: GitHub; writer: Writer },
  { repository, environment }: SecretPlace,
  name: string,
  value: string,
): Promise<void> {
  const sealedFor = ({ key, key_id }: { key: string; key_id: string }): Sealed => ({
    secret_name: name,
    key_id,
    encrypted_value: seal(value, Buffer.from(key, 'base64')).toString('base64'),
  });
  if (environment) {
    const where = { ...ownerAndRepo(repository), environment_name: environment };
    const key = await github.get(`GET ${ENVIRONMENT}/secrets/public-key`, where);
    await writer.send(`PUT ${ENVIRONMENT}/secrets/{secret_name}`, { ...where, ...sealedFor(key) });
  } else {
    const where = ownerAndRepo(repository);
    const secrets = '/repos/{owner}/{repo}/actions/secrets';
    const key = await github.get(`GET ${secrets}/public-key`, where);
    await writer.send(`PUT ${secrets}/{secret_name}`, { ...where, ...sealedFor(key) });
  }
}

/** `shut` admits only the branches that it lists, and lists none. */
export type EnvironmentState = 'absent' | 'shut' | 'usable';

export async function readEnvironmentState(
  github: GitHub,
  { repository, environment }: Required<SecretPlace>,
): Promise<EnvironmentState> {
  const where = { ...ownerAndRepo(repository), environment_name: environment };
  const found = await github.find(`GET ${ENVIRONMENT}`, where);
  if (!found) return 'absent';
  if (!found.deployment_branch_policy?.custom_branch_policies) return 'usable';
  const { total_count } = await github.get(`GET ${ENVIRONMENT}/deployment-branch-policies`, where);
  return total_count > 0 ? 'usable' : 'shut';
}

/** It is shut until `admitBranch`. */
export async function createEnvironment(
  writer: Writer,
  { repository, environment }: Required<SecretPlace>,
): Promise<void> {
  await writer.send(`PUT ${ENVIRONMENT}`, {
    ...ownerAndRepo(repository),
    environment_name: environment,
    deployment_branch_policy: { protected_branches: false, custom_branch_policies: true },
  });
}

export async function admitBranch(
  writer: Writer,
  { repository, environment }: Required<SecretPlace>,
  name: string,
): Promise<void> {
  const where = { ...ownerAndRepo(repository), environment_name: environment };
  await writer.send(`POST ${ENVIRONMENT}/deployment-branch-policies`, { ...where, name });
}
