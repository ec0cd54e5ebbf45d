// Stands in for an agent of the Agent Client Protocol. Launch N answers its prompt by running $PLAN/turn-N, or else the
// last turn, as JavaScript with the functions of `moves`. It keeps the methods that it was sent in $PLAN/methods-N.
// Its arguments are its traits: resume, load, forgets, login, models, future and stays. Together they are its name.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const traits = process.argv.slice(2);
const has = (trait) => traits.includes(trait);
const plan = (name) => `${process.env.PLAN}/${name}`;
const launch = existsSync(plan('launches')) ? Number(readFileSync(plan('launches'), 'utf8')) + 1 : 1;
writeFileSync(plan('launches'), String(launch));
appendFileSync(plan('pids'), `${process.pid}\n`);

let sessionId = process.env.SESSION ?? `-session:${launch}`;
let loggedIn = !has('login');
const waiting = new Map();
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const update = (sessionUpdate, fields) =>
  send({ method: 'session/update', params: { sessionId, update: { sessionUpdate, ...fields } } });

const moves = {
  update,
  says: (text) => update('agent_message_chunk', { content: { type: 'text', text } }),
  uses: (used, size, amount) =>
    update('usage_update', { used, size, cost: amount === undefined ? null : { amount, currency: 'USD' } }),
  calls(toolCallId = 'tool') {
    update('tool_call', { toolCallId, title: toolCallId });
    update('tool_call_update', { toolCallId, status: 'completed' });
  },
  async asks(kind) {
    update('tool_call', { toolCallId: kind, title: kind, kind });
    const options = ['reject_always', 'allow_always', 'reject_once', 'allow_once'].map((one) => ({
      kind: one,
      name: one,
      optionId: `id-${one}`,
    }));
    const params = { sessionId, toolCall: { toolCallId: kind }, options };
    send({ id: kind, method: 'session/request_permission', params });
    const { outcome } = await new Promise((resolve) => waiting.set(kind, resolve));
    return outcome.optionId;
  },
  writes: (file) => writeFileSync(file, ''),
  claims: () => writeFileSync('.supervisor/DONE', ''),
  dies: () => process.kill(process.pid, 'SIGKILL'),
  /** Until the turn is cancelled. */
  hangs() {
    writeFileSync(plan('hanging'), '');
    return new Promise((resolve) => waiting.set('session/cancel', resolve));
  },
};

function open(id) {
  if (!loggedIn) throw { code: -32000, message: 'Authentication required' };
  if (id && has('forgets')) throw { code: -32603, message: 'Internal error' };
  sessionId = id ?? sessionId;
  const options = ['small', 'large'].map((value) => ({ value, name: value }));
  const model = {
    id: 'llm',
    name: 'Model',
    category: 'model',
    type: 'select',
    currentValue: 'small',
    options,
  };
  const modes = { currentModeId: 'build', availableModes: ['build', 'plan'].map((id) => ({ id, name: id })) };
  return { sessionId, modes, configOptions: has('models') ? [model] : [] };
}

const methods = {
  initialize: () => ({
    protocolVersion: has('future') ? 2 : 1,
    agentInfo: { name: traits.join(), version: '1' },
    agentCapabilities: { loadSession: has('load'), sessionCapabilities: has('resume') ? { resume: {} } : {} },
    authMethods: ['oauth-personal', 'api-key'].map((id) => ({ id, name: id })),
  }),
  authenticate: ({ methodId }) => void (loggedIn = methodId === 'api-key' && 'AGENT_API_KEY' in process.env),
  'session/new': () => open(),
  'session/resume': ({ sessionId }) => open(sessionId),
  'session/load'({ sessionId }) {
    moves.says('An old message');
    moves.uses(999, 1000, 50);
    return open(sessionId);
  },
  'session/set_mode': () => ({}),
  'session/set_config_option'({ value }) {
    if (value !== 'large') throw { code: -32602, message: `No model ${value}` };
  },
  async 'session/prompt'({ prompt }) {
    writeFileSync(plan(`prompt-${launch}`), prompt[0].text);
    const turn = readFileSync(
      plan(existsSync(plan(`turn-${launch}`)) ? `turn-${launch}` : 'turn-last'),
      'utf8',
    );
    const run = new Function(...Object.keys(moves), `return (async () => { ${turn} })()`);
    return { stopReason: 'end_turn', ...(await run(...Object.values(moves))) };
  },
};

console.log('Starting up.');
if (has('stays')) setInterval(() => undefined, 1000);
createInterface(process.stdin).on('line', async (line) => {
  const { id, method, params, result } = JSON.parse(line);
  if (method) appendFileSync(plan(`methods-${launch}`), `${method}\n`);
  if (!(method in methods)) return waiting.get(method ?? id)?.(result);
  try {
    send({ id, result: (await methods[method](params)) ?? {} });
  } catch ({ code = -32603, message, data }) {
    send({ id, error: { code, message, data } });
  }
});
