/** The pages of github.com that register an App from a manifest and install it. They have its forms, not its looks. */
import type { Call, Operation } from '../http/call.js';
import { parseJson, Reply, type Incoming } from '../http/exchange.js';
import { Router } from '../rest/router.js';
import type { Account } from '../world/account.js';
import { Apps, type App, type Manifest } from '../world/apps.js';
import { found, Refusal } from '../world/refusal.js';

type Params = Record<string, string>;
type Page = (call: Call, params: Params, form: URLSearchParams) => Reply;

const PAGES: Record<string, Page> = {
  'POST /settings/apps/new': registrationForm,
  'POST /organizations/{org}/settings/apps/new': registrationForm,
  'POST /settings/apps': register,
  'POST /organizations/{org}/settings/apps': register,
  'GET /apps/{slug}/installations/new/permissions': installationForm,
  'POST /apps/{slug}/installations': install,
  'GET /favicon.ico': () => new Reply(204),
};

const router = new Router(Object.keys(PAGES));

export function webService({ method, url, body }: Incoming): Operation | undefined {
  const match = router.find(method, url.pathname);
  const show = match && PAGES[match.route];
  if (!show) return undefined;
  const write = show === register || show === install;
  const perform = (call: Call): Reply => {
    try {
      const reply = show(call, match.params, new URLSearchParams(body.toString()));
      call.record.applied = write;
      return reply;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return page(thrown.message, '', thrown.status);
    }
  };
  return { route: match.route, name: `web/${show.name}`, resource: null, write, perform };
}

function registrationForm(call: Call, { org }: Params, form: URLSearchParams): Reply {
  const owner = managed(call, org);
  const manifest = manifestIn(form);
  const { pathname, searchParams } = call.incoming.url;
  return page(
    'Create GitHub App',
    `<form method="post" action="${escaped(pathname.replace(/\/new$/, ''))}">
      ${input('hidden', 'manifest', JSON.stringify(manifest))}
      ${input('hidden', 'state', searchParams.get('state') ?? form.get('state') ?? '')}
      <label>GitHub App name ${input('text', 'name', manifest.name ?? '')}</label>
      <button>Create GitHub App for ${escaped(owner.login)}</button>
    </form>`,
  );
}

function register(call: Call, { org }: Params, form: URLSearchParams): Reply {
  const manifest = manifestIn(form);
  const app = call.world.part(Apps).register(managed(call, org), form.get('name') ?? '', manifest);
  const back = new URL(manifest.redirect_url ?? '');
  back.searchParams.set('code', app.code ?? '');
  const state = form.get('state');
  if (state) back.searchParams.set('state', state);
  return new Reply(302, '', { location: back.href });
}

function installationForm(call: Call, { slug = '' }: Params): Reply {
  const { owner } = managedApp(call, slug);
  const { searchParams } = call.incoming.url;
  found(searchParams.get('suggested_target_id') === String(owner.id) ? owner : undefined);
  const chosen = searchParams.getAll('repository_ids[]');
  return page(
    `Install ${slug}`,
    `<form method="post" action="/apps/${slug}/installations">
      <p>${chosen.length > 0 ? `Only select repositories: ${chosen.length}` : 'All repositories'}</p>
      ${chosen.map((id) => input('hidden', 'repository_ids[]', id)).join('')}
      <button>Install</button>
    </form>`,
  );
}

function install(call: Call, { slug = '' }: Params, form: URLSearchParams): Reply {
  const app = managedApp(call, slug);
  const owned = [...call.world.repositories.values()].filter(({ owner }) => owner === app.owner);
  const chosen = form
    .getAll('repository_ids[]')
    .map((id) => found(owned.find((repository) => String(repository.id) === id)));
  app.install(chosen.length > 0 ? chosen : 'all');
  return page(`${slug} was installed`, '');
}

/** The signed-in person's own account, or an organization that they own. GitHub hides the pages of any other. */
function managed({ world }: Call, login: string | undefined): Account {
  const { signedIn } = world.part(Apps);
  if (!signedIn) throw new Refusal(401, 'Sign in to GitHub');
  const account = login === undefined ? signedIn : world.findAccount(login);
  return found(account === signedIn || account?.owners.includes(signedIn) ? account : undefined);
}

function managedApp(call: Call, slug: string): App {
  const app = found(call.world.part(Apps).bySlug(slug));
  managed(call, app.owner.login);
  return app;
}

function manifestIn(form: URLSearchParams): Manifest {
  const manifest = (parseJson(Buffer.from(form.get('manifest') ?? '')) ?? {}) as Manifest;
  const { url, redirect_url, hook_attributes: hook, default_events: events = [] } = manifest;
  const hasHookIfNeeded = hook ? hook.url : events.length === 0;
  if (url && URL.canParse(redirect_url ?? '') && hasHookIfNeeded) return manifest;
  throw new Refusal(422, 'Invalid GitHub App configuration');
}

function input(type: string, name: string, value: string): string {
  return `<input type="${type}" name="${name}" value="${escaped(value)}">`;
}

function page(title: string, body: string, status = 200): Reply {
  const html = `<!doctype html><title>${escaped(title)}</title><h1>${escaped(title)}</h1>${body}`;
  return new Reply(status, html, { 'content-type': 'text/html; charset=utf-8' });
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
