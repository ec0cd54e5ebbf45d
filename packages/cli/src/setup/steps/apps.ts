/** Registers an App, stores its key, and sees it installed. The key is only ever in memory and in the secret. */
import { writeAppRecord } from '@agent-board/core/formats/app-record';
import { setSecret } from '@agent-board/core/github/actions/secrets';
import { setVariable } from '@agent-board/core/github/actions/variables';
import {
  appLogin,
  appSettingsUrl,
  convertManifest,
  createInstallationToken,
  installationUrl,
  type App,
  type InstallationToken,
} from '@agent-board/core/github/client/apps';
import { isFailure } from '@agent-board/core/github/client/failure';
import { sameAccount } from '@agent-board/core/model/account';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { MINUTE, SECOND } from '@agent-board/core/model/time';
import { plural } from '@agent-board/core/text/line';
import { mask } from '../../terminal.js';
import type { AppState } from '../app-state.js';
import type { Facts } from '../facts.js';
import { RUN_AGAIN, uninterrupted } from '../person.js';
import { registerInBrowser } from '../registration-page.js';
import { BOT, permissionsOf, type Role } from '../../init/roles.js';
import { nameBot } from './files.js';
import type { Step, Work } from './step.js';

const INSTALLATION_MINUTES = 30;
const LOOK_EVERY = 2 * SECOND;
/** The waits between them double from a second, so they span four minutes. */
const KEY_TRIES = 9;

export function appSteps(facts: Facts): Step[] {
  return facts.apps.flatMap((state) => stepFor(facts, state) ?? []);
}

function stepFor(facts: Facts, state: AppState): Step | undefined {
  const { role } = state;
  const { home, installOn } = facts;
  const others = installOn.length > 1 ? ` and ${plural(installOn.length - 1, 'other')}` : '';
  const where =
    installOn.length === 0 ? `all of ${home.owner.login}'s repositories` : home.repository + others;
  const theApp = `the App ${state.slug}, ${role.title},`;
  switch (state.is) {
    case 'ready':
      return undefined;
    case 'unregistered':
      return {
        says: `Create ${theApp} and install it on ${where}: two clicks in your browser`,
        take: async (work) => {
          const setup = new AppSetup(work, facts, role);
          await setup.awaitInstallation(await setup.register(state.slug), { isShown: true });
        },
      };
    case 'given':
      return {
        says: `Store the key of ${theApp} as the secret ${role.names.key}, and see it installed on ${where}`,
        take: async (work) => {
          const setup = new AppSetup(work, facts, role);
          await setup.store(state.app);
          work.leftToDo.push(
            "Delete the file with the App's key. The secret is all that the workflows need.",
          );
          await setup.awaitInstallation(state.app, { isShown: false });
        },
      };
    case 'stored':
      return {
        says: `Have you install ${theApp} on ${where}`,
        take: (work) => new AppSetup(work, facts, role).askForInstallation(state),
      };
  }
}

class AppSetup {
  constructor(
    private readonly work: Work,
    private readonly facts: Facts,
    private readonly role: Role,
  ) {}

  async register(slug: string): Promise<App> {
    const { connection, person } = this.work;
    const { repository, owner } = this.facts.home;
    // Noted first, so that a later run can tell this App from a stranger's of the same name.
    await this.setVariable('record', writeAppRecord({ slug }));
    return registerInBrowser({
      formUrl: `${appSettingsUrl(connection.serverUrl, owner)}/new`,
      // With no hook_attributes it has no webhook.
      manifest: {
        name: slug,
        url: `${connection.serverUrl}/${repository}`,
        description: this.role.description,
        public: false,
        default_permissions: permissionsOf(this.role, owner),
      },
      onListening: (url) => {
        const who = owner.isOrganization ? `an owner of ${owner.login}` : owner.login;
        person.tell(`  In a browser that is signed in as ${who}, click "Create GitHub App" at\n  ${url}`);
        person.show(url);
      },
      finish: (code) =>
        uninterrupted(person, "the App's key is being stored.", async () => {
          const app = await this.convert(code);
          await this.store(app);
          return { result: app, nextUrl: this.installationUrl(app.slug) };
        }),
    });
  }

  /** The record goes first: a key with no record could be any App's. */
  async store(app: App): Promise<void> {
    const { repository, environment } = this.facts.home;
    const place = { repository, environment: this.role === BOT ? environment?.name : undefined };
    mask(app.privateKey);
    await this.persistently('stored', () => this.setVariable('record', writeAppRecord(app)));
    await this.persistently('stored', () => setSecret(this.work, place, this.role.names.key, app.privateKey));
    // The name can be changed on GitHub's page.
    if (this.role === BOT) nameBot(this.work.checkout, this.facts, appLogin(app.slug));
  }

  /** `isShown` says that the browser is on its way to the installation's page. */
  async awaitInstallation(app: App, { isShown }: { isShown: boolean }): Promise<void> {
    const { connection, person } = this.work;
    const { repository } = this.facts.home;
    const { clock } = connection;
    const look = (): Promise<InstallationToken | null> =>
      createInstallationToken(connection, app, repository).catch((thrown: unknown) => {
        if (isFailure(thrown, 'lost')) return null;
        throw thrown;
      });

    let installed = await look();
    if (!installed) {
      person.tell(`  Its key is stored. Click "Install" at\n  ${this.installationUrl(app.slug)}`);
      if (!isShown) person.show(this.installationUrl(app.slug));
    }
    for (const deadline = clock.now() + INSTALLATION_MINUTES * MINUTE; !installed; installed = await look()) {
      if (clock.now() > deadline)
        throw new Mistake(
          `${app.slug} was not installed on ${repository} within ${INSTALLATION_MINUTES} minutes. ${RUN_AGAIN}`,
        );
      await clock.sleep(LOOK_EVERY);
    }
    mask(installed.token);
    if (this.role === BOT) this.work.botToken = installed;
    await this.setVariable('clientId', app.clientId);
  }

  /** Only the App itself can ask GitHub where it is installed, and an earlier run had its key. */
  async askForInstallation({ slug, clientId }: { slug: string; clientId: string }): Promise<void> {
    const { person, leftToDo } = this.work;
    const url = this.installationUrl(slug);
    if (person.ask) {
      person.tell(`  Unless you have done so, click "Install" at\n  ${url}`);
      person.show(url);
      await person.ask('Press Enter once it is installed.');
    } else {
      leftToDo.push(`Install the App ${slug}, unless you have done so: ${url}`);
    }
    await this.setVariable('clientId', clientId);
  }

  private async convert(code: string): Promise<App> {
    const { owner } = this.facts.home;
    const app = await this.persistently('fetched', () => convertManifest(this.work.connection, code));
    if (sameAccount(app.owner, owner.login)) return app;
    throw new Mistake(
      `The browser was signed in as ${app.owner}, whose App cannot serve ${owner.login}. Delete the App ${app.slug} in that account's developer settings, sign in as ${owner.login}, and run this again.`,
    );
  }

  /** For a write that is safe to repeat, and without which the key is lost. */
  private async persistently<T>(verb: 'fetched' | 'stored', write: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await write();
      } catch (thrown) {
        if (!isFailure(thrown, 'lost') || tries === KEY_TRIES)
          throw new Mistake(`The App's key could not be ${verb}. ${messageOf(thrown)}\n${RUN_AGAIN}`);
        this.work.person.tell(`  ${thrown.message}. Trying again, as the key is nowhere else.`);
        await this.work.connection.clock.sleep(2 ** (tries - 1) * SECOND);
      }
    }
  }

  private setVariable(name: 'record' | 'clientId', value: string): Promise<void> {
    return setVariable(this.work.writer, this.facts.home.repository, this.role.names[name], value);
  }

  private installationUrl(slug: string): string {
    return installationUrl(this.work.connection, slug, this.facts.home.owner, this.facts.installOn);
  }
}
