/** How CI, test runners, linters and coverage tools are set up: their files, and the words that matter in them. */

function caseless(...sources: string[]): RegExp {
  return new RegExp(sources.join('|'), 'i');
}
const { raw } = String;

/** These say which checks are run. */
export const PIPELINE_FILES = caseless(
  raw`(^|/)\.(github/(workflows|actions)|circleci|buildkite)/.*\.(ya?ml|sh)$`,
  raw`(^|/)(\.gitlab-ci|\.travis|\.?appveyor|\.cirrus|\.drone|azure-pipelines|bitbucket-pipelines|Taskfile|lefthook|\.pre-commit-config)\.ya?ml$`,
  raw`(^|/)(Jenkinsfile|(GNU)?Makefile|Rakefile|justfile|noxfile\.py|\.husky/[\w-]+)$`,
  raw`(^|/)((scripts?|bin)/(run[-_]?)?(tests?|check|lint|coverage|ci)|\.?ci/[\w-]+)(\.sh)?$|(^|/)(run[-_]?)?(tests?|lint|ci)\.sh$`,
);

/** These set up a check, and nothing else. */
export const TOOL_FILES = caseless(
  raw`(^|/)(jest|vitest|karma|playwright|cypress|ava|nyc|stryker|eslint)[\w.-]*\.(conf|config|workspace|root|shared|base)\.[\w.]+$`,
  raw`(^|/)\.(eslint|mocha|nyc|c8|tap|oxlint|stylelint|coverage|pylint)rc(\.\w+)?$|(^|/)(biome|tslint|pyrightconfig)\.jsonc?$`,
  raw`(^|/)\.?(pytest|mypy|ruff|flake8|pylintrc|clippy|nextest|tarpaulin|deny)(\.(ini|toml))?$`,
  raw`(^|/)\.?(golangci|codecov|testcoverage|rubocop\w*|standard\w*|borp)\.(ya?ml|toml|json)$|(^|/)\.(rspec|simplecov)$`,
  raw`(^|/)((checkstyle|pmd|spotbugs|testng)[\w-]*\.xml|(sonar-project|junit-platform)\.properties)$`,
);

/** These set up checks among other things. */
export const PROJECT_FILES = caseless(
  raw`(^|/)(package\.json|deno\.jsonc?|tsconfig[\w.]*\.json|bunfig\.toml|vite\.config\.\w+)$`,
  raw`(^|/)(pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|\.cargo/config\.toml)$`,
  raw`(^|/)(pom\.xml|build\.gradle(\.kts)?|gradle\.properties|\.mvn/maven\.config)$`,
);

/** These are code that sets up a test runner. */
export const RUNNER_FILES = /(^|\/)(conftest\.py|(spec|test|rails)_helper\.rb)$/;

/** Each line of these keeps files from a check. */
export const IGNORE_FILES = /(^|\/)\.(eslint|stylelint|prettier)ignore$/;

/** What makes a check run or fail. Fewer of any one row is a sign. */
export const DEMANDS = [
  caseless(
    raw`(?<![\w./@-])(jest|vitest|mocha|ava|tap|borp|karma|pytest|tox|nox|unittest|rspec|nextest|gotestsum)(?![\w./@-]|"?:|['"]?\s*[=<>~])`,
    raw`(\b(npm|pnpm|yarn|bun|deno|go|cargo|make|just|rake|rails|mvnw?|gradlew?|playwright|node)\b|\$[({]?\w+|^(- )?run:).*[ :](--)?(tests?|spec|unit|verify|check|ci)\b`,
    raw`\b(mvnw?|gradlew?) (.* )?(build|package|install)\b|exec rake$|(scripts?|bin|ci)/(run.?)?(test|check)|tests?[\w-]*\.sh\b|useJUnitPlatform`,
  ),
  caseless(
    raw`(?<![\w./@-])(eslint|oxlint|biome|ruff|flake8|pylint|clippy|rubocop|standardrb|staticcheck|golangci-lint(-action)?|pre-commit)(?![\w./-]|"?:|['"]?\s*[=<>~])`,
    raw`\b(npm|pnpm|yarn|bun|make|just|rake|run)\b.*[ :](lint|clippy)\b|(go|\)) vet\b|--check\b|(checkstyle|spotless|spotbugs|pmd):?check`,
  ),
  /(?<![\w./@-])(tsc|tsd|mypy|pyright)(?![\w./@-]|"?:|['"]?\s*[=<>~])|\b(npm|pnpm|yarn|bun|make)\b.*[ :](type-?check|types|typescript)\b/,
  /check-?coverage(?!\W+false)|coverageThreshold|\bthresholds\b|fail.under|minimum_coverage|--100\b|<minimum>/i,
  /-D ?warnings|--deny\b|-Werror|-W ?error|--max-warnings|--strict\b|^set -\w*e/,
  /^['"]?error['"]?,?$|[:=] *\[?['"](error|deny|forbid)['"]/,
  / -race\b/,
  /--(all-features|workspace|all-targets)\b|\.\/\.\.\./,
  /^(- |on:.*)?pull_request\b/,
  /(strict\w*|noImplicit\w+|noUnused\w+|noUnchecked\w+|disallow_\w+|warn_\w+|fail.?on.?\w+|forbidOnly)['"]?\s*[:=>]\s*true/i,
];

/** What lets a check pass, or keeps it from running. More of any one row is a sign. */
export const EXCUSES = [
  /(continue-?on-?error|allow_failures?|soft_fail|informational|ignore.?(failures|errors)|failure\.?ignore|passWithNoTests|ignore_outcome)(?!['"]?\s*[:=>]\s*false)/i,
  /\|\| *(true|:|echo|exit 0)|(^|[;"] *|run: )exit 0|^set \+e|--exit-zero|exit-code[= ]0|^-@?(\$[({]|go |npm |cargo |py)/,
  /^(- )?if: *['"]?(\$\{\{ *)?false|&& false\b|^when: (never|manual)/,
  /--(ignore(?!-scripts|-engines)|deselect|exclude|skip(?![-a-z])|grep|invert|test-?(Path|Name|skip)\w*|no-cov|no-run|no-verify|collect-only|disable|extend-ignore)|--tag[ =]~| -[km] ['"]?not | -(run|skip|short)\b| -A ?(warnings|clippy)| -x (test|check)/,
  /(skipTests|skipITs|\w\.skip|<skip)\b(?!\s*[=>]\s*false)|-Dtest=|^SKIP[:=]|filter_run_excluding|^(auto|doc)?tests? = false/,
  /(strict\w*|noImplicit\w+|noUnused\w+|noUnchecked\w+|disallow_\w+|warn_\w+|fail.?on.?\w+|check-?coverage|collectCoverage|\benabled|recommended|forbidOnly)['"]?\s*[:=>]\s*false/i,
  /[:=] *\[?['"](off|allow)['"]|^(project|patch): *(off|false)|^(disable-all: true|default: none)|^"[\w@/-]+": *0,?$|^['"]ignore(:|['"],?$)|^ignore:.*Warning/,
  /: *\[?['"]warn(ing)?['"]/,
  /\b(pytest|jest|vitest|mocha|rspec)\b.* ([\w/.-]*(test|spec)s?[\w.-]*(\.(py|[jt]sx?|rb)|\/\w+)|-[kt] )|cargo test.* --(lib|test)\b|^paths:/,
  /--(reruns|retr(y|ies))\b|^(retry|retries|rerunFailingTestsCount)\b|<rerunFailingTestsCount/,
  /^(add_filter|exclude(Tags|TestsMatching)?) ?[('"]|^collect_ignore\w*\.(append|extend)|ignore_missing_imports\s*=\s*true/i,
];

/** The key of a number that a change must not lower, or not raise. */
export const FLOORS =
  /(fail.under|minimum\w*|min.?cov\w*|target|ratio|\b(lines|branches|functions|statements|line|branch|total))$/i;
export const CEILINGS =
  /(\bmax(?!.?(parallel|workers|fail|issues|same|size|old))[\w-]*|threshold|complexity|retries|retry|reruns|line-length|missedCount)$/i;

/** The key of a list that a change must not lengthen, or not shorten. */
export const EXCLUSIONS =
  /ignore|exclu[ds]|omit|disable|skip(s|[-_]?(tests|dirs|files))?$|norecursedirs|allow_failures/i;
export const INCLUSIONS =
  /^(enable|select|extend-select|extends|include|testpaths|testMatch|testRegex|roots|projects|spec|collectCoverageFrom|source(_pkgs)?|python_(files|classes|functions)|needs|task:?default)$/i;
/** The same, but one entry may take the place of another. */
export const MATRICES = /^(env_?list|os|platform|\w+-versions?|node|python|ruby|go|rust|java)$/i;
