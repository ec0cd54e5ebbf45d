import { json } from '../http/exchange.js';
import type { Item } from '../world/item.js';
import { found, invalid, Refusal } from '../world/refusal.js';
import type { Label } from '../world/repository.js';
import type { RestCall, Routes } from './call.js';

export type LabelName = string | { name: string };

const LONGEST_NAME = 50;

export function labelJson({ id, name, color, description }: Label): object {
  return { id, node_id: `Label_${id}`, name, color, description, default: false };
}

export function labelsJson(item: Item): object[] {
  return item.labels.map((name) => labelJson(item.repository.label(name)));
}

export function labelNames(labels: LabelName[]): string[] {
  const names = labels.map((label) => (typeof label === 'string' ? label : label.name));
  if (names.some((name) => name.length > LONGEST_NAME)) throw invalid('Label', 'name', 'invalid');
  return names;
}

function itemToLabel(call: RestCall): Item {
  const item = call.item('write');
  call.requireRole(item.repository, 'triage');
  return item;
}

export const labelRoutes: Routes = {
  'GET /repos/{owner}/{repo}/labels': (call) =>
    call.page([...call.repository('metadata').labels.values()]).map(labelJson),

  'GET /repos/{owner}/{repo}/labels/{name}': (call) =>
    labelJson(found(call.repository('metadata').labels.get(call.text('name').toLowerCase()))),

  'POST /repos/{owner}/{repo}/labels': (call) => {
    const viaPulls = call.token.has('pull_requests', 'write');
    const repository = call.repository(viaPulls ? 'pull_requests' : 'issues', 'write');
    const label = call.body as Label;
    const [name = ''] = labelNames([label]);
    if (repository.labels.has(name.toLowerCase())) throw invalid('Label', 'name', 'already_exists');
    return json(201, labelJson(repository.label(name, label)));
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/labels': (call) => call.page(labelsJson(call.item())),

  'POST /repos/{owner}/{repo}/issues/{issue_number}/labels': (call) => {
    const item = itemToLabel(call);
    const body = call.body as LabelName[] | { labels?: LabelName[] };
    for (const name of labelNames(Array.isArray(body) ? body : (body.labels ?? [])))
      item.label(name, call.account);
    return labelsJson(item);
  },

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}': (call) => {
    const item = itemToLabel(call);
    if (!item.hasLabel(call.text('name'))) throw new Refusal(404, 'Label does not exist');
    return labelsJson(item.unlabel(call.text('name'), call.account));
  },
};
