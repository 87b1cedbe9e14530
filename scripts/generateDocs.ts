// Writes docs/diagnostics.md from the code. With --check it only says whether the page is up to date.
import { readFileSync, writeFileSync } from 'node:fs';
import '../server/src/lsp/server';
import { diagnosticKinds } from '../server/src/text/diagnostic';

const PAGE = 'docs/diagnostics.md';

function cell(template: string): string {
  return template
    .replace(/\{([a-z]\w*)\}(?:<[^|>]*\|([^>]*)>)?/g, (_, name: string, plural = '') =>
      name === 'advice' ? '' : `‹${name}›${plural}`,
    )
    .replace(/[|<>*[\]]/g, '\\$&')
    .replace(/\s+/g, ' ')
    .trim();
}

const twice = diagnosticKinds().filter(([code], index, all) => all.findIndex(([other]) => other === code) !== index);
if (twice.length > 0) throw new Error(`These codes are each defined twice: ${twice.map(([code]) => code).join(', ')}`);

const rows = [...diagnosticKinds()]
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(
    ([code, { severity, message, hint }]) => `| \`${code}\` | ${severity} | ${cell(message.en)} | ${cell(hint.en)} |`,
  );

const page = [
  '# Diagnostics',
  '',
  'Each code is stable, and each message also exists in Japanese. `npm run docs` writes this page from the code.',
  '',
  '| Code | Severity | Message | Hint |',
  '|---|---|---|---|',
  ...rows,
  '',
].join('\n');

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is out of date. Run: npm run docs`);
  process.exitCode = 1;
}
