const REDACTED = '[redacted]';

/** A shorter known value would match ordinary words. */
const MIN_SECRET_LENGTH = 8;

/** Only shapes that their issuers make recognisable, so that a commit id or a digest never matches. */
const SHAPES = {
  github: /gh[pousr]_[A-Za-z0-9]{30}\w*|ghs_\d{1,20}_[\w.-]{30,}|github_pat_\w{40,}/,
  anthropic: /sk-ant-[\w-]{20,}/,
  openai: /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})/,
  aws: /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  google: /\bAIza[\w-]{35}/,
  gitlab: /\bglpat-[\w-]{20,}/,
  npm: /\bnpm_[A-Za-z0-9]{36}/,
  pypi: /\bpypi-AgE[\w-]{50,}/,
  stripe: /\b[sr]k_live_[A-Za-z0-9]{20,}/,
  slack: /\bxox[abeprs]-[\w-]{20,}|hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/]{20,}/,
  jwt: /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
  // The header alone is no key: code that parses keys names it.
  privateKey:
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?=[^]{0,200}?[A-Za-z0-9+/]{40})[^]*?(?:-----END [A-Z ]{0,40}-----|$)/,
};

const ANY_SHAPE = new RegExp(
  Object.values(SHAPES)
    .map((shape) => shape.source)
    .join('|'),
  'g',
);

/** Tests and examples are full of made-up ones, so these are redacted but prove nothing. */
const URL_PASSWORD = /(:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,500}@/g;

export function redact(text: string, knownSecrets: readonly string[] = []): string {
  return spellings(knownSecrets)
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text)
    .replace(ANY_SHAPE, REDACTED)
    .replace(URL_PASSWORD, `$1${REDACTED}@`);
}

export function looksSecret(text: string, knownSecrets: readonly string[] = []): boolean {
  return text.search(ANY_SHAPE) >= 0 || spellings(knownSecrets).some((secret) => text.includes(secret));
}

/** Each secret as it is, inside JSON and in base64. Longest first, as one may contain another. */
function spellings(secrets: readonly string[]): string[] {
  return secrets
    .map((secret) => secret.trim())
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      Buffer.from(secret).toString('base64').replaceAll('=', ''),
    ])
    .sort((a, b) => b.length - a.length);
}
