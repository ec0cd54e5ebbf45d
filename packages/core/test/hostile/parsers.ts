/** Puts a parser through damaged samples and through long repetitive texts. */
import { expect, test } from 'vitest';
import fc from 'fast-check';
import { Mistake } from '../../src/model/mistake.js';
import { hostileText } from '../text/hostile.js';

export interface Parser {
  read: (text: string) => unknown;
  /** A text that it accepts. Damage to it gets further into the parser than noise does. */
  sample: string;
}

const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
const ODD_VALUES = [
  'null',
  '[]',
  '{}',
  '""',
  '-1',
  '0.5',
  '1e999',
  'true',
  '"constructor"',
  '"__proto__"',
  DEEP,
];
const JSON_VALUE = /(?<=: ?)(?:"[^"\\]*"|[\d.]+|true|false|null|\[[^[\]]*\]|\{[^{}]*\})/g;

/** Twice the text takes a quadratic parser four times as long, and in the end seconds. Only both together fail. */
const LENGTHS = [30_000, 60_000, 120_000, 240_000];
const AT_ONCE_MS = 15;
const TOO_SLOW_MS = 1500;

/** A `Mistake` is how a parser refuses what a user gave it. Anything else that it throws is a fault. */
function run({ read }: Parser, text: string): void {
  try {
    read(text);
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
  }
}

function damaged(sample: string): fc.Arbitrary<string> {
  return fc
    .tuple(fc.nat(sample.length), fc.nat(12), hostileText)
    .map(([at, length, text]) => sample.slice(0, at) + text + sample.slice(at + length));
}

/** The sample with each JSON value in turn replaced by one of another kind. */
function* withOddValues(sample: string): Iterable<string> {
  for (const { index, 0: value } of sample.matchAll(JSON_VALUE)) {
    for (const odd of ODD_VALUES) yield sample.slice(0, index) + odd + sample.slice(index + value.length);
  }
}

/** Each distinct token, line and piece of markup in the sample, with where it first stands. */
function partsOf(sample: string): Map<string, number> {
  const parts = [/\W/g, /^.*\n/gm, /\W{2,3}/g, /(?<=\W)\w(?=\w*\W)/g].flatMap((part) => [
    ...sample.matchAll(part),
  ]);
  return new Map(parts.map(({ 0: text, index }) => [text, index] as const).reverse());
}

/** By CPU time, which a busy machine does not stretch. */
function isLinear(parser: Parser, textOf: (length: number) => string): boolean {
  let last = 0;
  for (const length of LENGTHS) {
    const text = textOf(length);
    const before = process.cpuUsage();
    run(parser, text);
    const milliseconds = process.cpuUsage(before).user / 1000;
    if (milliseconds < Math.max(AT_ONCE_MS, 2.8 * last)) break;
    if (last > 0 && milliseconds > TOO_SLOW_MS) return false;
    last = milliseconds;
  }
  return true;
}

export function fuzz(parsers: Record<string, Parser>): void {
  test.each(Object.entries(parsers))('%s throws nothing unexpected', (_, parser) => {
    parser.read(parser.sample);
    const survives = (text: string) => void expect(() => run(parser, text)).not.toThrow();
    for (const text of withOddValues(parser.sample)) survives(text);
    const texts = fc.oneof(damaged(parser.sample), hostileText, fc.json());
    fc.assert(fc.property(texts, survives), { numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
  });

  test.each(Object.entries(parsers))('%s takes linear time', (_, parser) => {
    const { sample } = parser;
    const slow = [...partsOf(sample)].find(([part, at]) => {
      const start = (length: number) => sample.slice(0, at) + part.repeat(length / part.length);
      return ['!', sample.slice(at)].some((end) => !isLinear(parser, (length) => start(length) + end));
    });
    expect(slow).toBeUndefined();
  });
}
