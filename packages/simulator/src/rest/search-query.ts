import type { Account } from '../world/account.js';
import { sameName } from '../world/entity.js';
import type { Item } from '../world/item.js';
import { PullRequest } from '../world/pull-request.js';
import { invalid, unmodelled, type Refusal } from '../world/refusal.js';

type Test = (item: Item) => boolean;
type Qualifier = (item: Item, value: string) => boolean;

const MOST_OPERATORS = 5;

function commenters(item: Item): Account[] {
  const reviews = item instanceof PullRequest ? item.reviews.filter(({ state }) => state !== 'PENDING') : [];
  return [...item.comments, ...reviews].map(({ author }) => author);
}

function isNamed({ login }: Account, value: string): boolean {
  return sameName(login, value.replace(/^app\/(.+)$/, '$1[bot]'));
}

function from(time: number | null | undefined, value: string): boolean {
  const start = value.startsWith('>=') ? Date.parse(value.slice(2)) : NaN;
  if (Number.isNaN(start)) throw unmodelled(`the search range ${value}`);
  return (time ?? -Infinity) >= start;
}

const KINDS: Record<string, string> = { issue: 'Issue', pr: 'PullRequest', 'pull-request': 'PullRequest' };

const FILTERS: Record<string, Qualifier> = {
  is: (item, value) => {
    if (value === 'open' || value === 'closed') return item.state === value;
    if (!KINDS[value]) throw unmodelled(`the search qualifier is:${value}`);
    return item.typename === KINDS[value];
  },
  author: (item, value) => isNamed(item.author, value),
  commenter: (item, value) => commenters(item).some((account) => isNamed(account, value)),
  created: (item, value) => from(item.createdAt, value),
  updated: (item, value) => from(item.updatedAt, value),
  merged: (item, value) => from(item instanceof PullRequest ? item.mergeRecord?.at : null, value),
  repo: ({ repository }, value) => sameName(repository.fullName, value),
  org: ({ repository }, value) => sameName(repository.owner.login, value),
  user: ({ repository }, value) => sameName(repository.owner.login, value),
};

function wordsOf(query: string): string[] {
  return query.match(/[()]|[^\s()]+/g) ?? [];
}

function isOperator(word: string): boolean {
  return word === 'AND' || word === 'OR';
}

function term(word: string): Test {
  const [, name = '', value = ''] = /^(\w+):(.+)$/.exec(word) ?? [];
  const qualifier = FILTERS[name];
  if (!qualifier) throw unmodelled(`the search term ${word}`);
  return (item) => qualifier(item, value);
}

function refusal(message: string): Refusal {
  return invalid('Search', 'q', 'invalid', message);
}

export function namesKind(query: string): boolean {
  return wordsOf(query).some((word) => word.startsWith('is:') && word.slice(3) in KINDS);
}

/** A space means AND, even between scopes, and AND binds tighter than OR. */
export function parseQuery(query: string): Test {
  const words = wordsOf(query);
  if (words.filter(isOperator).length > MOST_OPERATORS)
    throw refusal('More than five AND / OR / NOT operators were used.');
  const malformed = (): Refusal => refusal('The search query contains invalid syntax.');
  const take = (word: string): boolean => words[0] === word && words.shift() === word;

  function anyOf(): Test {
    const tests = [allOf()];
    while (take('OR')) tests.push(allOf());
    return (item) => tests.some((test) => test(item));
  }

  function allOf(): Test {
    const tests = [operand()];
    while (take('AND') || (words[0] && words[0] !== 'OR' && words[0] !== ')')) tests.push(operand());
    return (item) => tests.every((test) => test(item));
  }

  function operand(): Test {
    const word = words.shift();
    if (!word || word === ')' || isOperator(word)) throw malformed();
    if (word !== '(') return term(word);
    const group = anyOf();
    if (!take(')')) throw malformed();
    return group;
  }

  const whole = anyOf();
  if (words.length > 0) throw malformed();
  return whole;
}
