import assert from 'node:assert/strict';
import { creature, meaning, rule, spell } from '../board';

const BOUNCE = 'クリーチャーを持ち主の手札に戻す。';
const BLOCK = `your battle zone: [試]; opponent's battle zone: [壁]; you attack opponent with [試]; > opponent blocks with [壁]`;

describe('Duel Masters: the creatures of a block', () => {
  rule(
    'the one that blocked',
    creature('試', `このクリーチャーがブロックされたとき、バトルは行われない。ブロックした${BOUNCE}`),
    `${BLOCK}; expect [壁] is in opponent's hand; expect [試] is in your battle zone`,
  );
  rule(
    'the one that blocked, after the battle',
    creature('試', '自分のクリーチャーがブロックされた時、バトルの後、ブロックしたクリーチャーを破壊する。'),
    `your battle zone: [兵]; ${BLOCK.replace('with [試]', 'with [兵]')}; expect [壁] is in opponent's graveyard`,
  );
  rule(
    'the one that was blocked',
    creature('試', `自分のクリーチャーがブロックされた時、ブロックされた${BOUNCE}`),
    `${BLOCK}; expect [試] is in your hand; expect [壁] is in opponent's battle zone`,
  );
  it('is not guessed where the trigger does not tell', () => {
    for (const trigger of ['このクリーチャーが攻撃する時', '自分のクリーチャーがブロックした時'])
      assert.equal(meaning(creature('試', `${trigger}、ブロックした${BOUNCE}`)), undefined);
  });
});

describe('Duel Masters: searching a deck', () => {
  const search = (what: string) =>
    spell('探', `自分の山札を見る。その中から${what}選び、手札に加える。その後、山札をシャッフルする。`);
  const CAST = 'your hand: [探]; your deck: [竜], [兵], 5 blank cards; you cast [探]';
  const dragon = search('ドラゴンを1体');
  rule('701.10b: it may find nothing', dragon, `${CAST}; > you choose nothing; expect your hand has 0 cards`);
  rule('the card is an answer', dragon, `${CAST}; > you choose [竜]; expect [竜] is in your hand`);
  rule('the only card needs no answer', dragon, `${CAST}; expect [竜] is in your hand`);
  rule(
    '701.10b: it may find fewer',
    search('クリーチャーを2体'),
    `${CAST}; > you choose [兵]; expect your hand has 1 card`,
  );
  rule(
    '701.10b: so may an English one',
    spell('探', 'Search your deck. Take a creature from your deck and put it into your hand. Then shuffle your deck.'),
    `${CAST}; > you choose nothing; expect your hand has 0 cards`,
  );
  rule(
    'a search for any card has to find one',
    search('カードを1枚'),
    `${CAST}; > expect you can't choose nothing; > you choose [兵]; expect [兵] is in your hand`,
  );
});
