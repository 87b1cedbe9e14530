import { card, creature, enchantment, instant, ruling, sorcery } from './ruling';

const ON = 'your battlefield: [A]';
const ENTERS = 'your hand: [A] | you cast [A] | resolve';
const equipment = card('Artifact — Equipment');

describe('Magic keywords of permanents', () => {
  ruling('702.12 indestructible', 'Indestructible', `${ON} | destroy [A] | expect [A] is on your battlefield`);
  ruling(
    '702.11 hexproof',
    'Hexproof',
    `${ON} | your hand: [Blink] | opponent's hand: [Zap] | expect you can cast [Blink] | expect opponent can't cast [Zap] targeting [A]`,
  );
  ruling(
    '702.11d hexproof from',
    'Hexproof from red',
    `${ON} | opponent's hand: [Zap], [Blink] | expect opponent can cast [Blink] | expect opponent can't cast [Zap] targeting [A]`,
  );
  ruling('702.18 shroud', 'Shroud', `${ON} | your hand: [Blink] | expect you can't cast [Blink] because of [A]`);
  ruling(
    '702.21 ward',
    'Ward {2}',
    `${ON} | opponent's hand: [Zap] | opponent casts [Zap] targeting [A] | resolve | opponent chooses no | expect [Zap] was countered`,
  );
  ruling('702.114 devoid', 'Devoid', 'your hand: [A] | expect [A] has no colors');
  ruling('702.73 changeling', 'Changeling', 'your hand: [A] | expect [A] is a Goblin');
  ruling('702.124 partner has no effect in play', 'Partner', `${ENTERS} | expect [A] has partner`);
  ruling(
    '702.108 prowess',
    'Prowess',
    `${ON} | your hand: [Zap] | you cast [Zap] targeting opponent | resolve | expect [A] is 3/3`,
  );
  ruling(
    '702.101 extort',
    'Extort',
    `${ON} | your hand: [Cub] | you cast [Cub] | resolve | you choose yes | expect you have 21 life | expect opponent has 19 life`,
  );
  ruling(
    '702.93 undying',
    'Undying',
    `${ON} | destroy [A] | resolve | expect [A] is 3/3 | destroy [A] | resolve | expect [A] is in your graveyard`,
  );
  ruling('702.79 persist', 'Persist', `${ON} | destroy [A] | resolve | expect [A] is 1/1`);
  ruling('702.135 afterlife', 'Afterlife 2', `${ON} | destroy [A] | resolve | expect you control 2 [Spirit]`);
  ruling(
    '702.46 soulshift',
    [creature('A', 'Soulshift 2'), creature('B', '', '1/1', '{1}', 'Creature — Spirit')],
    `${ON} | your graveyard: [B] | destroy [A] | resolve | you choose yes | expect [B] is in your hand`,
  );
  ruling(
    '702.43 modular',
    'Modular 2',
    `your battlefield: [Golem] | ${ENTERS} | destroy [A] | resolve | you choose yes | expect [Golem] is 3/3`,
  );
  ruling(
    '702.100 evolve',
    'Evolve',
    `${ON} | your hand: [Ox], [Cub] | you cast [Cub] | resolve | you cast [Ox] | resolve | expect [A] is 3/3`,
  );
  ruling(
    '702.58 graft',
    'Graft 2',
    `your hand: [Ox] | ${ENTERS} | you cast [Ox] | resolve | you choose yes | expect [A] is 3/3 | expect [Ox] is 4/4`,
  );
  ruling('702.98 unleash', 'Unleash', `${ENTERS} | you choose yes | expect [A] is 3/3 | expect [A] can't block`);
  ruling('702.136 riot', 'Riot', `${ENTERS} | you choose no | expect [A] has haste`);
  ruling('702.123 fabricate', 'Fabricate 2', `${ENTERS} | you choose no | expect you control 2 [Servo]`);
  ruling('702.82 devour', 'Devour 2', `your battlefield: [Ox] | ${ENTERS} | you choose [Ox] | expect [A] is 4/4`);
  ruling(
    '702.110 exploit',
    'Exploit\nWhen A exploits a creature, draw a card.',
    `${ENTERS} | you choose [A] | expect your hand has 1 card`,
  );
  ruling(
    '702.54 bloodthirst',
    'Bloodthirst 2',
    'your hand: [Zap], [A] | you cast [Zap] targeting opponent | resolve | you cast [A] | resolve | expect [A] is 4/4',
  );
  ruling('702.44 sunburst', 'Sunburst', `your mana: {G}{U} | ${ENTERS} | expect [A] is 4/4`);
  ruling(
    '702.32 fading',
    'Fading 1',
    `${ENTERS} | end turn | end turn | expect [A] is on your battlefield | end turn | end turn | expect [A] is in your graveyard`,
  );
  ruling('702.63 vanishing', 'Vanishing 1', `${ENTERS} | end turn | end turn | expect [A] is in your graveyard`);
  ruling(
    '702.30 echo',
    'Echo {2}',
    `${ENTERS} | go to your upkeep | resolve | you choose yes | go to your upkeep | expect the stack has 0 objects`,
  );
  ruling(
    '702.24 cumulative upkeep',
    'Cumulative upkeep {1}',
    `${ON} | your mana: {2} | go to your upkeep | resolve | you choose yes | go to your upkeep | resolve | expect [A] is in your graveyard`,
  );
  ruling(
    '702.95 soulbond',
    'Soulbond\nAs long as A is paired with another creature, both creatures have flying.',
    `your battlefield: [Ox] | ${ENTERS} | you choose [Ox] | expect [Ox] has flying`,
  );
  ruling(
    '702.131 ascend',
    "Ascend\nA has flying as long as you have the city's blessing.",
    `${ON}, 9x [Forest] | destroy [Forest] | expect [A] has flying`,
  );
  ruling(
    '702.145 daybound and nightbound',
    [`${creature('A', 'Daybound')}\n//\n${creature('B', 'Nightbound', '4/4', '')}`],
    `${ON} | end turn | expect [A] is 4/4`,
  );
  ruling(
    '702.29 cycling',
    'Cycling {1}\nWhen you cycle A, you gain 2 life.',
    'your hand: [A] | you activate [A] | resolve | expect your hand has 1 card | expect you have 22 life',
  );
  ruling(
    '702.29e typecycling',
    'Forestcycling {1}',
    'your hand: [A] | your library: [Forest] | you activate [A] | resolve | you choose [Forest] | expect [Forest] is in your hand',
  );
  ruling(
    '702.53 transmute',
    'Transmute {1}',
    'your hand: [A] | your library: [Cub] | you activate [A] | resolve | you choose [Cub] | expect [Cub] is in your hand',
  );
  ruling(
    '702.77 reinforce',
    'Reinforce 2—{1}',
    'your hand: [A] | your battlefield: [Ox] | you activate [A] targeting [Ox] | resolve | expect [Ox] is 5/5',
  );
  ruling(
    '702.97 scavenge',
    'Scavenge {1}',
    'your graveyard: [A] | your battlefield: [Ox] | you activate [A] targeting [Ox] | resolve | expect [Ox] is 5/5',
  );
  ruling(
    '702.84 unearth',
    'Unearth {1}',
    'your graveyard: [A] | you activate [A] | resolve | expect [A] can attack | destroy [A] | expect [A] is in your exile',
  );
  ruling(
    '702.128 embalm',
    'Embalm {1}',
    'your graveyard: [A] | you activate [A] | resolve | expect [Zombie] has colors white | expect [Zombie] has mana value 0',
  );
  ruling(
    '702.129 eternalize',
    'Eternalize {1}',
    'your graveyard: [A] | you activate [A] | resolve | expect [Zombie] is 4/4',
  );
  ruling(
    '702.52 dredge',
    [creature('A', 'Dredge 2'), sorcery('S', 'Draw a card.')],
    'your graveyard: [A] | your hand: [S] | you cast [S] | resolve | you choose yes | expect [A] is in your hand | expect your library has 28 cards',
  );
  ruling('702.107 outlast', 'Outlast {1}', `${ON} | you activate [A] | resolve | expect [A] is 3/3`);
  ruling(
    '702.87 level up',
    [creature('A', 'Level up {1}\nLEVEL 1-2\n4/4\nFlying\nLEVEL 3+\n6/6')],
    `${ON} | you activate [A] | resolve | expect [A] is 4/4 | expect [A] has flying`,
  );
  ruling(
    '702.6 equip',
    [equipment('A', 'Equipped creature gets +1/+1.\nEquip {1}')],
    `${ON}, [Ox] | you activate [A] targeting [Ox] | resolve | expect [Ox] is 4/4 | destroy [Ox] | expect [A] is on your battlefield`,
  );
  ruling(
    '702.92 living weapon',
    [equipment('A', 'Living weapon\nEquipped creature gets +1/+1.')],
    `${ENTERS} | expect [Germ] is 1/1`,
  );
  ruling(
    '702.151 reconfigure',
    [creature('A', 'Reconfigure {1}', '1/1', '{1}', 'Artifact Creature — Equipment Cat')],
    `${ON}, [Ox] | you activate [A] ability 1 targeting [Ox] | resolve | expect [A] is not a creature`,
  );
  ruling(
    '702.122 crew',
    [creature('A', 'Crew 3', '5/5', '{2}', 'Artifact — Vehicle')],
    `${ON}, [Ox] | you activate [A] | resolve | expect [A] is 5/5 | expect [Ox] is tapped`,
  );
  ruling(
    '702.171 saddle',
    'Saddle 1\nWhenever A attacks while saddled, draw a card.',
    `${ON}, [Ox] | you activate [A] | resolve | you attack with [A] | resolve | expect your hand has 1 card`,
  );
  ruling(
    '702.89 umbra armor, 702.5 enchant',
    [card('Enchantment — Aura')('A', 'Enchant creature\nUmbra armor')],
    'your battlefield: [Ox], [A] (attached to [Ox]) | destroy [Ox] | expect [Ox] is on your battlefield | expect [A] is in your graveyard',
  );
  ruling(
    '714 a Saga',
    [card('Enchantment — Saga')('A', 'I — You gain 1 life.\nII — You gain 2 life.')],
    `${ENTERS} | end turn | end turn | expect you have 23 life | expect [A] is in your graveyard`,
  );
  ruling(
    '606 loyalty',
    ['A {2}\nLegendary Planeswalker — Jace\n+1: Draw a card.\nLoyalty: 1'],
    `${ON} | you activate [A] | resolve | expect [A] has 2 loyalty counters | expect you can't activate [A]`,
  );
  ruling(
    '702.16 protection keeps the color chosen for it',
    [
      instant('S', 'Target creature gains protection from the color of your choice until end of turn.'),
      enchantment('E', 'You have hexproof.'),
    ],
    "your battlefield: [Ox], [E] | your hand: [S] | opponent's hand: [Zap] | you cast [S] targeting [Ox] | resolve | you choose red | expect opponent can't cast [Zap] targeting [Ox] | expect opponent can't cast [Zap] targeting you",
  );
});
