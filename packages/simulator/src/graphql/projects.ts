import type { Call } from '../http/call.js';
import type { Account } from '../world/account.js';
import { sameName } from '../world/entity.js';
import { Project, projectsOf } from '../world/project.js';
import type { ProjectField, ProjectItem, StatusUpdate, UpdateStatus } from '../world/project.js';
import { found, Refusal, unmodelled } from '../world/refusal.js';
import type { Access } from '../world/token.js';
import { actor } from './accounts.js';
import { addressed, connection, identity, ordered, page, same } from './fields.js';
import type { Fields, Order, Paging, Resolver, Types } from './fields.js';
import { findNode } from './query.js';

interface StatusUpdateInput {
  clientMutationId?: string;
  projectId: string;
  body?: string | null;
  status?: UpdateStatus | null;
}

interface FieldValueInput {
  clientMutationId?: string;
  projectId: string;
  itemId: string;
  fieldId: string;
  value: { singleSelectOptionId?: string | null };
}

function granted(project: Project, { token }: Call, access: Access): Project {
  if (!token.has('projects', access)) throw token.forbidden();
  return project;
}

/** By its node id, a project is reached with no look at the token, so each of its fields looks. */
function guarded(fields: Fields<Project>): Fields<Project> {
  const guard =
    (resolve: Resolver<Project>): Resolver<Project> =>
    (project, args, call) =>
      resolve(granted(project, call, 'read'), args, call);
  return Object.fromEntries(Object.entries(fields).map(([name, resolve]) => [name, guard(resolve)]));
}

const owner: Fields<Account> = {
  projectV2: (account, { number }: { number: number }, { token }) => {
    const project = projectsOf(account).find((each) => each.number === number);
    const message = `Could not resolve to a ProjectV2 with the number ${number}.`;
    return found(token.has('projects', 'read') ? project : undefined, message);
  },
};

const ProjectV2 = guarded({
  ...identity,
  ...addressed,
  ...same<Project>('number', 'title', 'owner'),
  public: ({ isPublic }) => isPublic,
  fields: connection(({ fields }) => fields),
  items: connection(({ items }) => items.filter(({ archived }) => !archived)),
  statusUpdates: ({ statusUpdates }, args: Paging & { orderBy?: Order }, call) =>
    page(ordered(statusUpdates, args.orderBy, { CREATED_AT: ({ createdAt }) => createdAt }), args, call),
});

const ProjectV2Field: Fields<ProjectField> = { ...identity, ...same('name', 'dataType') };

const ProjectV2SingleSelectField: Fields<ProjectField> = {
  ...ProjectV2Field,
  options: optionsOf,
};

function optionsOf({ id, options }: ProjectField): { id: string; name: string }[] {
  return options.map((name, index) => ({ id: `${id}-${index}`, name }));
}

function isRedacted({ content }: ProjectItem, { token }: Call): boolean {
  return typeof content !== 'string' && !token.sees(content.repository);
}

/** A field with no value is left out. */
function valuesOf(item: ProjectItem, call: Call): { typename: string; field: ProjectField }[] {
  if (isRedacted(item, call)) return [];
  const { content, project, values } = item;
  return project.fields.flatMap((field) => {
    if (field.dataType === 'LINKED_PULL_REQUESTS') {
      const linked = item.linkedPullRequests.filter(({ repository }) => call.token.sees(repository));
      return linked.length > 0 ? { typename: 'ProjectV2ItemFieldPullRequestValue', field, linked } : [];
    }
    const title = typeof content === 'string' ? content : content.title;
    const value = field.dataType === 'TITLE' ? title : values.get(field);
    if (value === undefined) return [];
    return field.dataType === 'SINGLE_SELECT'
      ? { typename: 'ProjectV2ItemFieldSingleSelectValue', field, name: value }
      : { typename: 'ProjectV2ItemFieldTextValue', field, text: value };
  });
}

const ProjectV2Item: Fields<ProjectItem> = {
  ...identity,
  ...same('project'),
  isArchived: ({ archived }) => archived,
  type: (item, _args, call) => {
    if (typeof item.content === 'string') return 'DRAFT_ISSUE';
    if (isRedacted(item, call)) return 'REDACTED';
    return item.content.typename === 'Issue' ? 'ISSUE' : 'PULL_REQUEST';
  },
  content: (item, _args, call) => {
    if (typeof item.content === 'string') return { typename: 'DraftIssue', title: item.content };
    return isRedacted(item, call) ? null : item.content;
  },
  fieldValues: connection(valuesOf),
  fieldValueByName: (item, { name }: { name: string }, call) =>
    valuesOf(item, call).find(({ field }) => sameName(field.name, name)),
};

const ProjectV2ItemFieldPullRequestValue: Fields<{ linked: unknown[] }> = {
  pullRequests: connection(({ linked }) => linked),
};

const ProjectV2StatusUpdate: Fields<StatusUpdate> = {
  ...identity,
  ...same('project', 'body', 'status', 'createdAt'),
  creator: ({ creator }) => actor(creator),
};

function unresolved(type: string, id: string): string {
  return `Could not resolve to ${type} node with the global id of '${id}'.`;
}

function projectToWrite(id: string, call: Call): Project {
  const node = findNode(id, call);
  return granted(
    found(node instanceof Project ? node : undefined, unresolved('ProjectV2', id)),
    call,
    'write',
  );
}

const Mutation: Fields<unknown> = {
  createProjectV2StatusUpdate: (_root, { input }: { input: StatusUpdateInput }, call) => {
    const { clientMutationId, projectId, body, status = null } = input;
    const project = projectToWrite(projectId, call);
    return { clientMutationId, statusUpdate: project.statusUpdate(body ?? '', { by: call.account, status }) };
  },

  updateProjectV2ItemFieldValue: (_root, { input }: { input: FieldValueInput }, call) => {
    const { clientMutationId, projectId, itemId, fieldId, value } = input;
    const { items, fields } = projectToWrite(projectId, call);
    const item = found(
      items.find(({ nodeId }) => nodeId === itemId),
      unresolved('ProjectV2Item', itemId),
    );
    const field = found(
      fields.find(({ nodeId }) => nodeId === fieldId),
      unresolved('ProjectV2Field', fieldId),
    );
    if (!value.singleSelectOptionId) throw unmodelled('a value other than a single select');
    if (item.archived) throw new Refusal(422, 'The item is archived and cannot be updated');
    const option = optionsOf(field).find(({ id }) => id === value.singleSelectOptionId);
    if (!option) throw new Refusal(422, 'The single select option Id does not belong to the field');
    return { clientMutationId, projectV2Item: item.set({ [field.name]: option.name }) };
  },
};

export const projectTypes: Types = {
  User: owner,
  Organization: owner,
  ProjectV2,
  ProjectV2Field,
  ProjectV2SingleSelectField,
  ProjectV2Item,
  ProjectV2ItemFieldPullRequestValue,
  ProjectV2StatusUpdate,
  Mutation,
};
