import { json } from '../http/exchange.js';
import { iso } from '../world/clock.js';
import { found, Refusal } from '../world/refusal.js';
import { Stores, type Environment, type Store, type Stored } from '../world/secrets.js';
import type { Access, Permission } from '../world/token.js';
import type { RestCall, Routes } from './call.js';

/** Even a read takes a collaborator who can push. */
function repositoryStore(call: RestCall, permission: Permission, access: Access = 'read'): Store {
  const repository = call.repository(permission, access);
  call.requireRole(repository, 'write');
  return call.world.part(Stores).of(repository);
}

function organizationStore(call: RestCall, permission: Permission): Store {
  repositoryStore(call, permission);
  const { owner } = call.visibleRepository();
  if (owner.type !== 'Organization') throw new Refusal(422, 'Validation Failed');
  return call.world.part(Stores).of(owner);
}

function environment(call: RestCall, permission: Permission, access: Access = 'read'): Environment {
  const repository = call.repository(permission, access, 'admin');
  return found(call.world.part(Stores).findEnvironment(repository, call.text('environment_name')));
}

function environmentJson(call: RestCall, { branches }: Environment): object {
  return {
    name: call.text('environment_name'),
    deployment_branch_policy: branches && { protected_branches: false, custom_branch_policies: true },
  };
}

function secretJson({ name, createdAt, updatedAt }: Stored): object {
  return { name, created_at: iso(createdAt), updated_at: iso(updatedAt) };
}

function secretList(call: RestCall, { secrets }: Store): object {
  return { total_count: secrets.size, secrets: call.page([...secrets.values()]).map(secretJson) };
}

function variableList(call: RestCall, { variables }: Store): object {
  const page = call.page([...variables.values()], { usual: 10, largest: 30 });
  return { total_count: variables.size, variables: page.map(variableJson) };
}

function variableJson(variable: Stored): object {
  return { ...secretJson(variable), value: variable.value };
}

function keyJson({ keyId, publicKey }: Store): object {
  return { key_id: keyId, key: publicKey.toString('base64') };
}

function putSecret(call: RestCall, store: Store): unknown {
  const name = call.text('secret_name');
  const { encrypted_value, key_id } = call.body as { encrypted_value: string; key_id: string };
  const isNew = !store.secrets.has(name.toUpperCase());
  store.putSealed(name, encrypted_value, key_id);
  return isNew ? json(201, {}) : undefined;
}

export const secretRoutes: Routes = {
  'GET /repos/{owner}/{repo}/actions/secrets': (call) => secretList(call, repositoryStore(call, 'secrets')),
  'GET /repos/{owner}/{repo}/actions/organization-secrets': (call) =>
    secretList(call, organizationStore(call, 'secrets')),
  'GET /repos/{owner}/{repo}/actions/secrets/public-key': (call) => keyJson(repositoryStore(call, 'secrets')),
  'PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}': (call) =>
    putSecret(call, repositoryStore(call, 'secrets', 'write')),

  'GET /repos/{owner}/{repo}/actions/variables': (call) =>
    variableList(call, repositoryStore(call, 'variables')),
  'GET /repos/{owner}/{repo}/actions/organization-variables': (call) =>
    variableList(call, organizationStore(call, 'variables')),

  'POST /repos/{owner}/{repo}/actions/variables': (call) => {
    const store = repositoryStore(call, 'variables', 'write');
    const { name, value } = call.body as Stored;
    if (store.variables.has(name.toUpperCase()))
      throw new Refusal(409, 'Already exists - Variable already exists');
    store.variable(name, value);
    return json(201, {});
  },

  'PATCH /repos/{owner}/{repo}/actions/variables/{name}': (call) => {
    const store = repositoryStore(call, 'variables', 'write');
    const earlier = found(store.variables.get(call.text('name').toUpperCase()));
    const { name, value } = { ...earlier, ...(call.body as Partial<Stored>) };
    if (name.toUpperCase() !== earlier.name) store.variables.delete(earlier.name);
    store.variable(name, value);
  },

  'GET /repos/{owner}/{repo}/environments/{environment_name}': (call) =>
    environmentJson(call, environment(call, 'actions')),

  'PUT /repos/{owner}/{repo}/environments/{environment_name}': (call) => {
    const repository = call.repository('administration', 'write', 'admin');
    const { deployment_branch_policy: policy } = call.body as { deployment_branch_policy?: object | null };
    if (policy && !repository.offersRules)
      throw new Refusal(
        422,
        'Failed to create the environment protection rule. Please ensure the billing plan supports it.',
      );
    const made = call.world.part(Stores).environment(repository, call.text('environment_name'));
    made.branches = policy ? (made.branches ?? []) : null;
    return environmentJson(call, made);
  },

  'GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies': (call) => {
    const branches = found(environment(call, 'actions').branches);
    return { total_count: branches.length, branch_policies: call.page(branches).map((name) => ({ name })) };
  },

  'POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies': (call) => {
    const { name } = call.body as { name: string };
    found(environment(call, 'administration', 'write').branches).push(name);
    return { name, type: 'branch' };
  },

  'GET /repos/{owner}/{repo}/environments/{environment_name}/secrets': (call) =>
    secretList(call, environment(call, 'environments')),
  'GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key': (call) =>
    keyJson(environment(call, 'environments')),
  'PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}': (call) =>
    putSecret(call, environment(call, 'environments', 'write')),
};
