/** These may hold slashes. */
const LONG_PARAMETER = /\{(path|branch|ref|basehead)\}/;

/** Finds the route, such as `GET /users/{username}`, that a request is for. */
export class Router {
  private readonly patterns: { route: string; pattern: RegExp }[];

  constructor(routes: string[]) {
    // A fixed word wins over a parameter: `issues/comments` is no issue's number.
    const rank = (route: string): string => `${route.replace(/\{[^}]+\}/g, '~')}~`;
    this.patterns = routes
      .toSorted((one, other) => (rank(one) < rank(other) ? -1 : 1))
      .map((route) => ({ route, pattern: patternOf(route) }));
  }

  find(method: string, path: string): { route: string; params: Record<string, string> } | undefined {
    const request = `${method} ${path}`;
    for (const { route, pattern } of this.patterns) {
      const match = pattern.exec(request);
      if (!match) continue;
      const params = Object.entries(match.groups ?? {}).map(
        ([name, text]) => [name, decodeURIComponent(text)] as const,
      );
      return { route, params: Object.fromEntries(params) };
    }
    return undefined;
  }
}

function patternOf(route: string): RegExp {
  const group = (parameter: string): string =>
    `(?<${parameter.replace(/\W/g, '')}>${LONG_PARAMETER.test(parameter) ? '.*' : '[^/]+'})`;
  return new RegExp(`^${route.replace(/\{[^}]+\}/g, group)}$`);
}
