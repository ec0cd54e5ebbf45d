/** Who is in every test. */
export const BOT = 'acme-bot';
export const OPERATOR = 'operator';
/** The last line of all that the bot writes. */
export const FOOTER = 'Generated-by: agent-board';
