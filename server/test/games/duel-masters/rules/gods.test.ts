import { creature, rule, spell } from '../board';

const GODS = [
  creature('左', 'G・リンク《中》の左横', { power: 1000 }),
  creature('中', 'G・リンク《左》の右横または《右》の左横', { power: 2000 }),
  creature('右', 'G・リンク《中》の右横', { power: 4000 }),
  spell('令', 'このターン、自分のクリーチャーすべてのパワーを+500する。'),
];
const JOINED = 'your battle zone: [左] (tapped), [右]; your hand: [中], [令]; you summon [中]; > you choose [左], [右]';
const CHAINED =
  'your battle zone: [左]; your hand: [中], [右]; you summon [中]; > you choose [左]; you summon [右]; > you choose yes';

describe('Duel Masters: three linked gods', () => {
  rule('804.3a: the middle god joins both sides', GODS, `${JOINED}; expect [中] has power 7000; expect [中] is tapped`);
  rule(
    '804.4a: without the middle god, each side keeps the effects',
    GODS,
    `${JOINED}; you cast [令]; destroy [中]; > you choose [中]
    expect [中] is in your graveyard; expect [左] has power 1500; expect [右] has power 4500`,
  );
  for (const [leaving, power] of [
    ['左', 6000],
    ['右', 3000],
  ])
    rule(
      `804.7: the other two stay linked when ${leaving} leaves`,
      GODS,
      `${CHAINED}; destroy [右]; > you choose [${leaving}]
      expect [${leaving}] is in your graveyard; expect [中] has power ${power}`,
    );
  rule(
    '804.4a: the attacker says which half goes on attacking',
    [...GODS, creature('番', '相手のクリーチャーが攻撃する時、そのクリーチャーを破壊する。')],
    `opponent's battle zone: [番]; ${CHAINED}
    you attack opponent with [右]; > you choose [中]; > you choose [左]
    expect opponent's shields has 4 cards; expect [右] is tapped; expect [左] has power 1000`,
  );
});
