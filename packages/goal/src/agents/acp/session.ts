/** The requests that come between the greeting and the prompt: the login, the session and its model and mode. */
import { messageOf } from '@agent-board/core/model/mistake';
import {
  PROTOCOL_VERSION,
  RequestError,
  type AuthMethod,
  type ClientContext,
  type InitializeResponse,
  type NewSessionResponse,
} from '@agentclientprotocol/sdk';
import type { DialogueRequest } from '../adapter.js';

export const AUTH_REQUIRED = -32000;

/** `models` is how Gemini CLI offers a choice, from before the protocol had one. */
type Session = NewSessionResponse & { models?: { currentModelId?: string } };

/** A login by one of these would wait for a person. */
const INTERACTIVE = /login|oauth|browser|device|chatgpt/i;

/** The session's id. Undefined if no prompt may follow, and the progress then says why. */
export async function openSession(
  agent: ClientContext,
  greeting: InitializeResponse,
  request: DialogueRequest,
): Promise<string | undefined> {
  const { progress } = request;
  if (greeting.protocolVersion !== PROTOCOL_VERSION) {
    const evidence = `it speaks version ${greeting.protocolVersion} of the Agent Client Protocol, and the runner ${PROTOCOL_VERSION}.`;
    progress.wall = { kind: 'prerequisite', evidence };
    return undefined;
  }
  const session = await withLogin(agent, greeting, () => startOrResume(agent, greeting, request));
  if (!session) {
    progress.unresumable = true;
    return undefined;
  }
  if (resumeMethod(greeting)) progress.session = session.sessionId;
  // Claude's agent counts from nothing after a resume, where the protocol asks for the session's total.
  progress.cost.startsAnew = /claude/i.test(greeting.agentInfo?.name ?? '');
  try {
    await chooseModel(agent, session, request);
    if (progress.settings.permissionMode === 'plan') await choosePlanMode(agent, session);
    return session.sessionId;
  } catch (thrown) {
    if (!(thrown instanceof RequestError)) throw thrown;
    progress.wall = {
      kind: 'prerequisite',
      evidence: `it refuses the model or the mode. ${describeError(thrown)}`,
    };
    return undefined;
  }
}

/** Many errors say only "Internal error", and have their cause in `data`. */
export function describeError(thrown: unknown): string {
  const data = thrown instanceof RequestError && thrown.data ? ` ${JSON.stringify(thrown.data)}` : '';
  return `${messageOf(thrown)}${data}`;
}

export async function withLogin<T>(
  agent: ClientContext,
  { authMethods = [] }: InitializeResponse,
  ask: () => Promise<T>,
): Promise<T> {
  try {
    return await ask();
  } catch (thrown) {
    const method = needsLogin(thrown) && unattendedLogin(authMethods);
    if (!method) throw thrown;
    await agent.request('authenticate', { methodId: method.id }).catch((refusal: unknown) => {
      throw refusal instanceof RequestError
        ? new RequestError(AUTH_REQUIRED, describeError(refusal))
        : refusal;
    });
    return ask();
  }
}

function needsLogin(thrown: unknown): boolean {
  return thrown instanceof RequestError && thrown.code === AUTH_REQUIRED;
}

function unattendedLogin(methods: AuthMethod[]): AuthMethod | undefined {
  const usable = methods.filter((method) => !('type' in method && (method.type as string) === 'terminal'));
  return usable.find(({ id }) => /key/i.test(id)) ?? usable.find(({ id }) => !INTERACTIVE.test(id));
}

function resumeMethod({
  agentCapabilities,
}: InitializeResponse): 'session/resume' | 'session/load' | undefined {
  if (agentCapabilities?.sessionCapabilities?.resume) return 'session/resume';
  return agentCapabilities?.loadSession ? 'session/load' : undefined;
}

/** Undefined if the session cannot be resumed. Each agent says that with an error of its own. */
async function startOrResume(
  agent: ClientContext,
  greeting: InitializeResponse,
  { session, progress, show }: DialogueRequest,
): Promise<Session | undefined> {
  const place = { cwd: progress.settings.workingDirectory, mcpServers: [] };
  if (session === undefined) return agent.request('session/new', place);
  const method = resumeMethod(greeting);
  try {
    return (
      method && { ...(await agent.request(method, { ...place, sessionId: session })), sessionId: session }
    );
  } catch (thrown) {
    if (!(thrown instanceof RequestError) || needsLogin(thrown)) throw thrown;
    show(describeError(thrown));
    return undefined;
  }
}

async function chooseModel(
  agent: ClientContext,
  { sessionId, configOptions, models }: Session,
  { progress, warn }: DialogueRequest,
): Promise<void> {
  const { model, command = '', args } = progress.settings;
  const choice = configOptions?.find(({ category }) => category === 'model');
  const current = choice ? String(choice.currentValue) : models?.currentModelId;
  progress.model = model ?? current;
  if (model === undefined || model === current) return;

  if (choice)
    await agent.request('session/set_config_option', { sessionId, configId: choice.id, value: model });
  else if (models) await agent.request('session/set_model', { sessionId, modelId: model });
  else if (![command, ...args].some((text) => text.includes(model) || text.includes('AGENT_BOARD_MODEL')))
    warn(
      `The agent offers no choice of model, so it may not use "${model}". Pass "$AGENT_BOARD_MODEL" to its own flag.`,
    );
}

/** Some agents ask for no permission, and only their own plan mode keeps them from writing. */
async function choosePlanMode(
  agent: ClientContext,
  { sessionId, modes, configOptions }: Session,
): Promise<void> {
  const isPlan = (id: string): boolean => /\b(plan|read-only)$/.test(id);
  const choice = configOptions?.find(({ category }) => category === 'mode');
  const values =
    choice?.type === 'select' ? choice.options.flatMap((one) => ('value' in one ? one.value : [])) : [];
  const value = values.find(isPlan);
  const modeId = modes?.availableModes.map(({ id }) => id).find(isPlan);
  if (choice && value)
    await agent.request('session/set_config_option', { sessionId, configId: choice.id, value });
  else if (modeId) await agent.request('session/set_mode', { sessionId, modeId });
}
