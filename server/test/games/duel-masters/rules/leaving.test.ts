import { creature, rule } from '../board';

const star = (text = '') =>
  creature('星', `スター進化：火のクリーチャー1体の上に置く。\n${text}`, {
    type: 'スター進化クリーチャー',
    race: 'アーマード・ドラゴン',
  });
const CHANGER = creature('革', '革命チェンジ：ドラゴン');

describe('Duel Masters: replacing a departure', () => {
  const RETURNS = star('このクリーチャーが破壊される時、墓地に置くかわりに手札に戻す。');
  rule(
    "609.8: the owner can pick a Star evolution's replacement over another, which then does not apply (101.5)",
    RETURNS,
    `your battle zone: [星] (on [兵]); destroy [星]; > you choose [星] ability 2
    expect [星] is in your graveyard; expect [兵] is in your battle zone`,
  );
  rule(
    '813.1a: after another replacement, the whole Star evolution leaves',
    RETURNS,
    'your battle zone: [星] (on [兵]); destroy [星]; > you choose [星] ability 1; expect your hand has 2 cards',
  );
  rule(
    "609.8: the turn player's Star evolution comes before the other player's replacement",
    [star(), creature('番', '相手のクリーチャーが破壊される時、墓地に置くかわりにマナゾーンに置く。')],
    `your battle zone: [星] (on [兵]); opponent's battle zone: [番]; destroy [星]
    expect [星] is in your graveyard; expect [兵] is in your battle zone`,
  );
  rule(
    '701.26b: a Star evolution, whose departure is replaced, is not swapped',
    [star(), CHANGER],
    `your battle zone: [星] (on [兵]); your hand: [革]; you attack opponent with [星]; > you choose [革]
    expect [星] is in your battle zone; expect [革] is in your hand`,
  );
});
