import fc from 'fast-check';

/** Built from parts, so that no scanner takes this file for a leak. */
export const FAKE_TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');

/** Pieces of all that a runner, a terminal, GitHub or one of our readers would act on. */
export const PIECES = [
  ...['::', ':', '::error::', '::stop-commands::x', '##[', '#', '##', '[', ']', '(', ')', 'error]'],
  ...['<!--', '-->', '<!', '--', '<', '>', '</', 'review>', '</log>', '< /comment >', '<img src=x>'],
  ...['```', '`', '~~~', 'supervisor-actions', 'checkpoint', 'agent-board-supervisor-note'],
  ...['@', 'operator', '&#64;', '&', '/', 'bot', '/bot ', 'fixes', 'Closes: ', '#12', 'acme/app#7'],
  ...['|', '\\', '*', '_', '"', ';', '%%', '$(id)', '.', '-', 'https://', 'eyJ', 'sk-', FAKE_TOKEN],
  ...['\n', '\r', '\r\n', ' ', '\t', '\0', '\x1b', '\x1b[', '\x1b]', '\x1b[31m', '\x85', '\u2028'],
  ...['\u200b', '\u202e', '\ufeff', '\u00ad', '\u{e0041}', '\ud83d', '\ude00', '😀', 'a', '1'],
];

export const hostileText = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary' })), {
    maxLength: 30,
  })
  .map((pieces) => pieces.join(''));
