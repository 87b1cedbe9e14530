import assert from 'node:assert/strict';
import { magicLanguage } from '../../../../../src/games/magic/language';
import { NO_OWN_WORDS } from '../../../../../src/model/cardSource';
import { partText } from '../../../../../src/parsing/beginnings';
import { normalise } from '../../../../../src/text/normalise';
import { compiled, creature, fixed } from '../../compile/compiled';

describe('Japanese wording help', () => {
  for (const [code, before, after] of [
    ['outdated-japanese', 'Testerが場に出たとき、カード1枚を引く。', 'Testerが戦場に出たとき、カード1枚を引く。'],
    ['outdated-japanese', '{T}：あなたのマナ・プールに{G}を加える。', '{T}：{G}を加える。'],
    [
      'wrong-counter-word',
      '{T}：クリーチャー１枚を対象とし、それをタップする。',
      '{T}：クリーチャー１体を対象とし、それをタップする。',
    ],
    [
      'wrong-japanese-verb',
      '{G}：ターン終了時まで、これは+1/+1を得る。',
      '{G}：ターン終了時まで、これは+1/+1の修整を受ける。',
    ],
    ['wrong-japanese-verb', '{G}：ターン終了時まで、これは飛行を持つ。', '{G}：ターン終了時まで、これは飛行を得る。'],
    ['wrong-japanese-verb', 'すべてのエルフは飛行を得る。', 'すべてのエルフは飛行を持つ。'],
    ['japanese-slip', '{T}：カードを1枚ドローする。', '{T}：カードを1枚引く。'],
  ] as const) {
    it(`mends ${before}`, () => {
      assert.equal(fixed(creature(before), code), creature(after));
      assert.deepEqual(compiled(creature(after)).codes, []);
    });
  }
});

describe('Japanese completion', () => {
  const offers = (prefix: string) =>
    magicLanguage
      .complete(compiled(creature('飛行')).definition!.source, 0, normalise(prefix), 'ja', NO_OWN_WORDS)
      .map(({ parts }) => parts.map(partText).join(''));

  it('offers whole clauses', () => {
    assert.ok(offers('このクリーチャーが死亡したとき、カー').includes('カード2枚を引く。'));
  });

  it('offers the verb that ends a clause', () => {
    assert.ok(offers('{T}：土地1つを対象とし、それを破').includes('破壊する'));
  });
});
