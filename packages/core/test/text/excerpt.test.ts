import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { StepLog } from '../../src/formats/job-log.js';
import type { JobStep } from '../../src/model/run.js';
import { errorTextOf } from '../../src/pulls/error-text.js';
import { excerpt } from '../../src/text/excerpt.js';

/** A tool's real output on a tiny project. Its one passing test, and its one row of coverage, stand for many. */
function output(tool: string, times = 300) {
  const text = readFileSync(new URL(`outputs/${tool}.txt`, import.meta.url), 'utf8');
  return text.replace(/^.*(input 1 fails|error1\.js|raised\[1\]|error_1|case_1).*\n/gm, (line) =>
    line.repeat(times),
  );
}

const chatter = (lines: number) => Array.from({ length: lines }, (_, n) => `wrote out/${n}.html\n`).join('');
const stamped = (text: string, time = '10:00:05') => text.replace(/^/gm, `2026-01-01T${time}.1234567Z `);
const EXIT = '##[error]Process completed with exit code 1.';

function logOf(text: string, steps: JobStep[] = []) {
  const log = new StepLog(steps);
  for (let at = 0; at < text.length; at += 65_536) log.add(text.slice(at, at + 65_536));
  return log.end();
}

describe('an excerpt', () => {
  test.each([
    [
      'jest',
      ['● adds two numbers', 'Expected: 4\n    Received: 0', 'sum.test.js:3:21', '-     3,\n    +     2,'],
    ],
    [
      'pytest',
      ['>       assert total([1, 2]) == 3', 'E       assert 4 == 3', 'test_cart.py:4', "KeyError: 'price'"],
    ],
    ['go', ['cart_test.go:3: total(2, 2) = 0, want 4', 'index out of range', 'cart_test.go:5']],
    ['cargo', ['panicked at src/lib.rs:2:20', '  left: 0\n right: 4']],
    ['cargo-build', ['error[E0308]', '--> src/lib.rs:1:30', 'expected `String`, found `i32`']],
    ['tsc', ['cart.ts(1,7): error TS2322', "The types of 'b.c' are incompatible"]],
  ])("of %s's output holds its errors, whatever stands around them", (tool, errors) => {
    const log = `##[group]Run make\nmake\n##[endgroup]\n${chatter(500)}${output(tool)}${chatter(500)}${EXIT}`;

    const kept = excerpt(logOf(stamped(log)), 3000);

    for (const error of [...errors, 'exit code 1']) expect(kept).toContain(error);
    expect(kept).not.toMatch(/✓|PASS|\.\.\. ok|error1\.js|2026-01-01/);
    expect(kept.length).toBeLessThanOrEqual(3000);
  });

  test('of a short text is the text, and of one with no error its end', () => {
    expect(excerpt('✓ one\n✕ two\n', 100)).toBe('✓ one\n✕ two');
    expect(excerpt(chatter(100), 60)).toBe('[cut]\nwrote out/98.html\nwrote out/99.html');
  });

  test('prefers an assertion to errors that passing tests printed', () => {
    const noise = Array.from({ length: 400 }, (_, n) => `Error: no route to ${n.toString(36)}x\n`).join('');

    expect(excerpt(noise + output('pytest') + noise, 2000)).toContain('assert 4 == 3');
  });

  test('finds the error within one long line', () => {
    const line = `${'x'.repeat(9000)} Error: no such column ${'y'.repeat(9000)}`;

    expect(excerpt(line, 2000)).toContain('Error: no such column');
  });
});

describe("a job's log", () => {
  test('keeps an error that megabytes follow', () => {
    const kept = logOf(stamped(chatter(25_000) + output('tsc') + chatter(50_000) + EXIT));

    expect(kept).toContain('error TS2322');
    expect(kept.length).toBeLessThan(70_000);
  });

  test("is cut to its failed steps' times", () => {
    const step = (time: string) => {
      const at = Date.parse(`2026-01-01T${time}Z`);
      return { name: time, conclusion: 'failure', startedAt: at, completedAt: at };
    };
    const log = ['10:00:01', '10:00:02', '10:00:03'].map((time) => stamped(`at ${time}`, time)).join('\r\n');

    expect(logOf(log, [step('10:00:01'), step('10:00:03')])).toBe('at 10:00:01\nat 10:00:03');
    expect(logOf(log, [step('11:00:00')])).toContain('at 10:00:02');
  });

  test('shows nothing of a private key that arrives in two pieces', () => {
    const row = `${'Ab1+'.repeat(16)}\n`;
    const log = new StepLog([])
      .add(`${chatter(60_000)}-----BEGIN ${'PRIVATE'} KEY-----\n${row}`)
      .add(`${row}-----END PRIVATE KEY-----\nerror: refused`);

    expect(log.end()).toMatch(/html\n\[redacted\]\nerror: refused$/);
  });
});

describe("a failure's error text", () => {
  const textOf = (log: string, more = {}) =>
    errorTextOf({ summary: '', annotations: [], unread: [], log: logOf(log), ...more } as never);

  test.each(['jest', 'pytest', 'go', 'cargo'])('is the same for two runs of %s', (tool) => {
    const again = output(tool, 7)
      .replace(/\d+ ms|\d\.\d+(?= ?s\b)/g, (time) => `1${time}`)
      .replace(/0x3bc7|\(85|goroutine 1/g, (id) => `${id}9`)
      .replaceAll('/home/runner/work/app/app/', 'D:\\a\\app\\app\\');

    expect(textOf(again)).toBe(textOf(output(tool)));
    expect(textOf(again)).toBeDefined();
  });

  test('differs where a value or an unmarked last line does', () => {
    expect(textOf(output('cargo').replace('left: 0', 'left: 1'))).not.toBe(textOf(output('cargo')));
    expect(textOf(`a.png differs\n1 test failed\n${EXIT}`)).not.toBe(
      textOf(`b.png differs\n1 test failed\n${EXIT}`),
    );
  });

  test('is none for a bare exit code, or a log that could not be read', () => {
    const annotations = [{ place: null, text: 'Process completed with exit code 1.' }];

    expect(textOf(EXIT, { annotations })).toBeUndefined();
    expect(textOf('', { summary: 'Failed', unread: [{ part: 'log' }] })).toBeUndefined();
  });
});
