import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { findFence } from '../../src/text/fence.js';
import { cut, oneLine, tail } from '../../src/text/line.js';
import { code, defuse, fenced, inline, mermaidLabel } from '../../src/text/markdown.js';
import { quote } from '../../src/text/quote.js';
import { redact } from '../../src/text/secrets.js';
import { inertLine, inertLines } from '../../src/text/terminal.js';
import { FAKE_TOKEN, hostileText, PIECES } from './hostile.js';

const posted = {
  inline,
  code,
  fenced,
  defuse,
  review: (text: string) => quote('review', text),
  log: (text: string) => quote('log', text),
};

function always(check: (text: string) => void): void {
  fc.assert(
    fc.property(hostileText, (text) => void check(text)),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
}

describe('whatever the text', () => {
  test.each(Object.entries(posted))(
    '%s calls nobody, closes nothing and carries no marker or token',
    (_name, write) => {
      always((text) => {
        const written = write(text);
        expect(written).not.toMatch(
          /<!--|(?<![a-z0-9])@[a-z0-9]|^\s*\/bot|\b(fixes|closes):? +(acme\/app)?#\d/im,
        );
        expect(written).not.toMatch(/(```|~~~)(supervisor-actions|checkpoint|agent-board)/);
        expect(written).not.toMatch(/[^\P{Cc}\n\t]|\p{Bidi_Control}|\p{Surrogate}/u);
        expect(written).not.toContain(FAKE_TOKEN);
      });
    },
  );

  test('no line of the log is a command', () => {
    always((text) => {
      expect(inertLine(text)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\t]|[\u2028\u200b]/u);
      expect(inertLines(text)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
    });
  });

  test('inline text has no markup left unescaped', () => {
    always((text) => expect(inline(text).replace(/\\./g, '')).not.toMatch(/[<>`*[\]|~\n\\]/));
  });

  test('a span, a fence, a label and a tag each end where we end them', () => {
    always((text) => {
      expect(code(text)).toMatch(/^`[^`\n]+`$/);
      expect(fenced(text)).toMatch(/^```text\n[^`]*\n```$/);
      expect(mermaidLabel(text)).toMatch(/^"[^"\n<>[\]%]+"$/);
      expect(quote('review', text).match(/<\s*\/?\s*(review|log|comment)\s*>/gi)).toEqual([
        '<review>',
        '</review>',
      ]);
    });
  });

  test('a cut keeps to its limit and splits no character', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 40, size: 'max' }), fc.nat(30), (text, max) => {
        for (const shorter of [cut(text, max), tail(text, max)]) {
          expect([...shorter].length).toBe(
            Math.min(max, [...text].length, shorter === '[cut]' ? 5 : Infinity),
          );
          expect(shorter).not.toMatch(/\p{Surrogate}/u);
        }
      }),
    );
  });
});

// At this length a linear pass takes milliseconds, and a quadratic one takes ten seconds or more.
test('no run of one piece takes more than linear time', () => {
  const readers = [
    defuse,
    inline,
    inertLine,
    oneLine,
    redact,
    posted.review,
    (text: string) => findFence(text, 'checkpoint'),
  ];
  const runs = [...PIECES, 'eyJ-', 'fix ', '://a:', '<!-- ', '-----BEGIN PRIVATE KEY-----'].map((piece) =>
    piece.repeat(150_000 / piece.length),
  );
  const afterOpenings = ['<', '```', 'fixes', '\x1b['].flatMap((opening) =>
    [' ', '1'].map((piece) => opening + piece.repeat(150_000)),
  );
  for (const text of [...runs, ...afterOpenings]) {
    const before = process.cpuUsage();
    for (const read of readers) read(`${text}!`);
    const seconds = process.cpuUsage(before).user / 1e6;
    expect({ start: text.slice(0, 12), slow: seconds > 3 }).toMatchObject({
      slow: false,
      start: text.slice(0, 12),
    });
  }
});
