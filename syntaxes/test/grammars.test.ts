import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRegistry } from 'vscode-tmgrammar-test/dist/common/index';
import { parseGrammarTestCase, runGrammarTestCase } from 'vscode-tmgrammar-test/dist/unit/index';

describe('the TextMate grammars', () => {
  const { grammars } = JSON.parse(readFileSync('package.json', 'utf8')).contributes;

  for (const name of readdirSync('syntaxes/test/fixtures')) {
    it(`give the scopes marked in ${name}`, async () => {
      const marked = parseGrammarTestCase(readFileSync(`syntaxes/test/fixtures/${name}`, 'utf8'));
      assert.ok(marked.assertions.length > 0);
      assert.deepEqual(await runGrammarTestCase(createRegistry(grammars), marked), []);
    });
  }
});
