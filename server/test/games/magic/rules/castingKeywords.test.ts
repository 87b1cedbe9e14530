import { artifact, creature, instant, ruling, sorcery } from './ruling';

const draws = (text: string) => [sorcery('S', `Draw a card.\n${text}`)];
const CASTS = 'your hand: [A] | you cast [A]';

describe('Magic keywords of casting', () => {
  ruling(
    '702.8 flash',
    'Flash',
    "your hand: [A], [Cub] | go to your end step | expect you can cast [A] | expect you can't cast [Cub]",
  );
  ruling(
    '702.33 kicker',
    'Kicker {2}\nWhen A enters, if it was kicked, draw a card.',
    `${CASTS} with kicker | resolve | expect your hand has 1 card`,
  );
  ruling(
    '702.33c multikicker',
    'Multikicker {1}\nA enters with a +1/+1 counter on it for each time it was kicked.',
    `${CASTS} with multikicker | resolve | expect [A] is 3/3`,
  );
  ruling(
    '702.34 flashback',
    draws('Flashback {R}'),
    'your graveyard: [S] | your mana: {R} | you cast [S] from graveyard with flashback | resolve | expect [S] is in your exile',
  );
  ruling(
    '702.133 jump-start',
    draws('Jump-start'),
    'your graveyard: [S] | your hand: [Ox] | you cast [S] from graveyard with jump-start | resolve | expect [S] is in your exile | expect [Ox] is in your graveyard',
  );
  ruling(
    '702.81 retrace',
    draws('Retrace'),
    'your graveyard: [S] | your hand: [Forest] | you cast [S] from graveyard with retrace | resolve | expect your graveyard has 2 cards',
  );
  ruling(
    '702.138 escape',
    draws('Escape—{R}, Exile two other cards from your graveyard.'),
    'your graveyard: [S], 2x [Ox] | you cast [S] from graveyard with escape | resolve | expect your exile has 2 cards',
  );
  ruling(
    '702.127 aftermath',
    [`${instant('L', 'Draw a card.')}\n//\n${sorcery('R', 'Aftermath\nYou gain 3 life.')}`],
    "your hand: [L // R] | expect you can't cast [R] | you cast [L] | resolve | expect you can't cast [L] | you cast [R] from graveyard | resolve | expect [R] is in your exile",
  );
  ruling(
    '702.27 buyback',
    draws('Buyback {3}'),
    'your hand: [S] | you cast [S] with buyback | resolve | expect [S] is in your hand',
  );
  ruling(
    '702.88 rebound',
    draws('Rebound'),
    'your hand: [S] | you cast [S] | resolve | go to your upkeep | resolve | you choose yes | expect your hand has 2 cards | expect [S] is in your graveyard',
  );
  ruling(
    '702.40 storm',
    draws('Storm'),
    'your hand: [S], [Cub] | you cast [Cub] | resolve | you cast [S] | resolve | expect your hand has 2 cards',
  );
  ruling(
    '702.56 replicate',
    draws('Replicate {1}'),
    'your hand: [S] | you cast [S] with replicate | resolve | expect your hand has 2 cards',
  );
  ruling(
    '702.153 casualty',
    draws('Casualty 2'),
    'your hand: [S] | your battlefield: [Cub], [Golem] | you cast [S] with casualty | resolve | expect your hand has 2 cards',
  );
  ruling(
    '702.166 bargain',
    draws('Bargain'),
    'your hand: [S] | your battlefield: [Cub], [Golem] | you cast [S] with bargain | expect [Golem] is in your graveyard',
  );
  ruling(
    '702.85 cascade',
    draws('Cascade'),
    'your hand: [S] | your library: [Forest], [Ox], [Golem], [Cub] | you cast [S] | resolve | you choose yes | expect [Golem] is on your battlefield | expect [Cub] is in your hand',
  );
  ruling(
    '702.61 split second',
    draws('Split second'),
    "your hand: [S] | opponent's hand: [Nope] | you cast [S] | expect opponent can't cast [Nope] because of [S]",
  );
  ruling(
    '702.42 entwine',
    [sorcery('S', 'Choose one —\n• Draw a card.\n• You gain 2 life.\nEntwine {2}')],
    'your hand: [S] | you cast [S] with entwine | resolve | expect you have 22 life | expect your hand has 1 card',
  );
  ruling(
    '702.96 overload',
    [instant('S', "Tap target creature you don't control.\nOverload {4}")],
    "your hand: [S] | opponent's battlefield: [Cub], [Ox] | you cast [S] with overload | resolve | expect [Cub] is tapped | expect [Ox] is tapped",
  );
  ruling(
    '702.51 convoke',
    'Convoke',
    'your battlefield: [Cub], [Ox] | your mana: from cards | your hand: [A] | you cast [A] with convoke | you choose [Cub], [Ox] | expect [Ox] is tapped',
  );
  ruling(
    '702.126 improvise',
    'Improvise',
    'your battlefield: [Golem] | your mana: {G} | your hand: [A] | expect you can cast [A] with improvise',
  );
  ruling(
    '702.66 delve',
    'Delve',
    'your graveyard: [Ox] | your mana: {G} | your hand: [A] | you cast [A] with delve | you choose [Ox] | expect [Ox] is in your exile',
  );
  ruling(
    '702.41 affinity',
    'Affinity for artifacts',
    'your hand: [A] | your battlefield: 2x [Golem] | expect [A] costs {G}',
  );
  ruling(
    '702.137 spectacle',
    'Spectacle {R}',
    "your hand: [A], [Zap] | expect you can't cast [A] with spectacle | you cast [Zap] targeting opponent | resolve | expect you can cast [A] with spectacle",
  );
  ruling(
    '702.117 surge',
    'Surge {R}',
    "your hand: [A], [Cub] | expect you can't cast [A] with surge | you cast [Cub] | resolve | expect you can cast [A] with surge",
  );
  ruling('702.74 evoke', 'Evoke {G}', `${CASTS} with evoke | resolve | expect [A] is in your graveyard`);
  ruling(
    '702.109 dash',
    'Dash {G}',
    `${CASTS} with dash | resolve | expect [A] can attack | end turn | expect [A] is in your hand`,
  );
  ruling(
    '702.152 blitz',
    'Blitz {G}',
    `${CASTS} with blitz | resolve | end turn | expect [A] is in your graveyard | expect your hand has 1 card`,
  );
  ruling(
    '702.185 warp',
    'Warp {G}',
    `${CASTS} with warp | resolve | end turn | end turn | expect you can cast [A] from exile`,
  );
  ruling(
    '702.175 offspring',
    'Offspring {1}',
    `${CASTS} with offspring | resolve | expect your battlefield has 2 cards`,
  );
  ruling(
    '702.103 bestow',
    [creature('A', 'Bestow {3}\nEnchanted creature gets +2/+2.', '2/2', '{1}{G}', 'Enchantment Creature — Nymph')],
    `your battlefield: [Ox] | ${CASTS} with bestow targeting [Ox] | resolve | expect [Ox] is 5/5 | expect [A] is not a creature | destroy [Ox] | expect [A] is a creature`,
  );
  ruling(
    '702.37 morph',
    [creature('A', 'Morph {G}', '4/4')],
    `${CASTS} with morph | resolve | expect [A] is 2/2 | expect [A] has no colors | you activate [A] | expect [A] is 4/4`,
  );
  ruling(
    '702.37b megamorph',
    'Megamorph {G}',
    `${CASTS} with megamorph | resolve | you activate [A] | expect [A] is 3/3`,
  );
  ruling('702.168 disguise', 'Disguise {G}', `${CASTS} with disguise | resolve | expect [A] has ward`);
  ruling(
    '702.35 madness',
    [creature('A', 'Madness {G}'), sorcery('S', 'Discard a card.')],
    'your hand: [A], [S] | you cast [S] | resolve | you choose yes | expect [A] is on your battlefield',
  );
  ruling(
    '702.143 foretell',
    'Foretell {G}',
    "your hand: [A] | you activate [A] | expect you can't cast [A] | end turn | end turn | expect [A] costs {G} | you cast [A] from exile",
  );
  ruling(
    '702.170 plot',
    'Plot {G}',
    'your hand: [A] | your mana: {G} | you activate [A] | end turn | end turn | you cast [A] from exile | resolve | expect [A] is on your battlefield',
  );
  ruling(
    '702.62 suspend',
    'Suspend 1—{G}',
    'your hand: [A] | you activate [A] | go to your upkeep | resolve | you choose yes | expect [A] has haste',
  );
  ruling(
    '702.146 disturb',
    [`${creature('A', 'Disturb {G}')}\n//\n${creature('B', 'Flying', '1/1', '')}`],
    'your graveyard: [A] | you cast [A] from graveyard with disturb | resolve | expect [A] has flying',
  );
  ruling(
    '715.3 adventure',
    [`${creature('A')}\n//\nS {U}\nSorcery — Adventure\nDraw a card.`],
    'your hand: [A] | you cast [S] | resolve | you cast [A] from exile | resolve | expect [A] is 2/2',
  );
  ruling(
    '601.2g a source that costs mana is paid for by another',
    [artifact('Signet', '{1}, {T}: Add {G}{W}.')],
    "your battlefield: [Signet], [Island] | your mana: from cards | your hand: [Cub], [Ox] | expect you can't cast [Ox] | you cast [Cub] | expect [Signet] is tapped",
  );
  ruling(
    '107.4f Phyrexian mana',
    [creature('A', '', '1/1', '{G/P}')],
    'your mana: from cards | your hand: [A] | you cast [A] | expect you have 18 life',
  );
});
