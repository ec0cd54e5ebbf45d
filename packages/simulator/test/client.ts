import { getOctokit } from '@actions/github';
import { expect } from 'vitest';
import { Simulator, type SimulatorOptions, type TokenOptions } from '../src/index.js';

export const APP = { owner: 'acme', repo: 'app' };

/** A simulator with one repository, and real Octokit clients that talk to it in process. */
export function setUp(options: SimulatorOptions = {}) {
  const sim = new Simulator(options);
  const repo = sim.repository('acme/app');
  const as = (login: string, token?: TokenOptions) =>
    getOctokit(sim.token(login, token), { baseUrl: sim.apiUrl, request: { fetch: sim.fetch } });
  return { sim, repo, as, bot: as('acme-bot') };
}

export type Client = ReturnType<typeof getOctokit>;

/** The fields of one node. */
export async function read<T = Record<string, unknown>>(
  client: Client,
  { nodeId, typename }: { nodeId: string; typename: string },
  fields: string,
): Promise<T> {
  const query = `query($id: ID!) { node(id: $id) { ... on ${typename} { ${fields} } } }`;
  return (await client.graphql<{ node: T }>(query, { id: nodeId })).node;
}

export function refusal(status: number, text = '') {
  return { status, message: expect.stringContaining(text) };
}
