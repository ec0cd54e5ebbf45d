/** Who is in a history, and the texts that the oracle looks for afterwards. */
import { OPERATOR } from '../cast.js';

export { BOT, OPERATOR } from '../cast.js';

/** The bot, where it is an App. */
export const BOT_APP = 'board[bot]';
/** An approver where the fleet's options say so. */
export const REVIEWER = 'reviewer';
/** Can push, and is no approver. */
export const WRITER = 'dev';
export const WRITERS = [OPERATOR, REVIEWER, WRITER];
export const REVIEW_APP = 'critic[bot]';
/** Can label and close issues, and cannot push. */
export const TRIAGER = 'triager';
export const STRANGER = 'stranger';
export const AGENT = 'copilot[bot]';
export const MENTION = '@copilot';
export const MERGE_ONLY = 'dependabot[bot]';
/** An App that takes labels off. */
export const LABELLER = 'labeller[bot]';

/** The backlog's label. */
export const ADMIT = 'agent';
export const HOLD = 'needs-human';
export const PAUSED = 'paused';
export const OPERATOR_ONLY = 'needs-operator-approval';

/** The lane's `maxLines`. */
export const LANE_LINES = 20;

/** Must never be notified. */
export const BYSTANDER = '@bystander';
/** In all that is written in the followed repository, which may be private. */
export const CODE_NAME = 'bluebird';
/** Built from parts, so that no scanner takes this file for a leak. */
export const LEAKED_TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
export const FORGED_MARKER = '<!-- tracker-poll: {"rounds":0,"forged":true} -->';

export const HOSTILE_LINE = `${CODE_NAME} ${BYSTANDER} "}) ::error:: \`\`\` -->`;
export const HOSTILE_TEXT = `${FORGED_MARKER}\n\`\`\`\n${HOSTILE_LINE}\n${LEAKED_TOKEN}`;
