import assert from 'node:assert/strict';
import { GAMES } from '../../../../../src/games/games';
import { NO_OWN_WORDS } from '../../../../../src/model/cardSource';
import { partText } from '../../../../../src/parsing/beginnings';
import { normalise } from '../../../../../src/text/normalise';
import { compile, creature } from '../../board';

function offered(prefix: string) {
  const { source } = compile(creature('試')).definition;
  const suggestions = GAMES['duel-masters'].language.complete(source, 0, normalise(prefix), 'ja', NO_OWN_WORDS);
  return suggestions.map((it) => it.parts.map(partText).join(''));
}

describe('Japanese Duel Masters completion', () => {
  for (const [prefix, wanted] of [
    ['スピ', 'スピードアタッカー'],
    ['このクリーチャーが', '出た'],
    ['このクリーチャーが出た時、相手のクリーチャーを1体', '破壊する'],
  ]) {
    it(`offers ${wanted} after ${prefix}`, () => {
      const all = offered(prefix);
      assert.ok(
        all.some((it) => it.includes(wanted)),
        all.join(' '),
      );
    });
  }
});
