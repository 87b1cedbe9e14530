import assert from 'node:assert/strict';
import { attempt } from '../../../support/play';
import { artifact, card, creature, enchantment, instant, ruling, sorcery } from './ruling';

const land = (name: string, text: string) => `${name}\nLand\n${text}`;
const aura = (name: string, text: string) => card('Enchantment — Aura')(name, `Enchant permanent\n${text}`);
const GROW = instant('Grow', 'Put a +1/+1 counter on target creature.');
const PUMP = creature('Pump', '{3}: This creature gets +1/+1 until end of turn.\n{1}{G}: You gain 1 life.');

describe('abilities, types and copies', () => {
  ruling(
    '613.8a a creature with the activated abilities of others waits for what grants them',
    [
      creature('A', 'This creature has all activated abilities of each other creature with a +1/+1 counter on it.'),
      aura('Gift', 'Enchanted permanent has "{T}: This creature gets +2/+2 until end of turn."'),
    ],
    'your battlefield: [A] as a, [Ox] as ox (1 +1/+1 counter), [Gift] (attached to ox) | you activate a | resolve | expect a is 4/4 | expect ox is 4/4',
  );
  ruling(
    '201.5b a name in a borrowed ability means the card that has it now',
    [
      creature('A', 'This creature has all activated abilities of all creature cards in all graveyards.'),
      creature('Imp', 'Flying\n{1}: Imp gets +1/+0 until end of turn.'),
    ],
    "your battlefield: [A] | opponent's graveyard: [Imp] | you activate [A] | resolve | expect [A] is 3/2 | expect [A] does not have flying",
  );
  ruling(
    '605.1a mana abilities stay when all others are lost',
    [
      enchantment('E', 'All lands lose all abilities except mana abilities.'),
      land('L', 'This land enters tapped.\n{T}: Add {G}.'),
    ],
    'your battlefield: [E] | your hand: [L] | you play [L] | expect [L] is not tapped | expect you can activate [L]',
  );
  ruling(
    '305.7 a land can be set to several basic types',
    [aura('E', 'Enchanted permanent is a Mountain, Forest, and Plains.')],
    'your battlefield: [Island] as i, [E] (attached to i) | expect i is a Forest | expect i is a Plains | expect i is not an Island',
  );
  ruling(
    '205.1a a permanent that becomes an enchantment loses its other types',
    [aura('E', 'Enchanted permanent is an enchantment and loses all other card types.')],
    'your battlefield: [Golem] as g, [E] (attached to g) | expect g is an enchantment | expect g is not a creature | expect g is not an artifact',
  );
  ruling(
    '205.4b a supertype can be taken away alone',
    [enchantment('E', 'All lands are no longer snow.'), 'Drift\nSnow Land'],
    'your battlefield: [E], [Drift] | expect [Drift] is not snow | expect [Drift] is a land',
  );
  ruling(
    '707.9c a copy can keep its own color',
    "You may have this creature enter as a copy of any creature on the battlefield, except it doesn't copy that creature's color.",
    'your battlefield: [Ox] | your hand: [A] as a | you cast a | resolve | you choose [Ox] | expect a is 3/3 | expect a has colors green',
  );
  ruling(
    '613.4d every creature is switched',
    [instant('S', "Switch each creature's power and toughness until end of turn."), creature('A', '', '1/4')],
    'your battlefield: [A] | your hand: [S] | you cast [S] | resolve | expect [A] is 4/1',
  );
  ruling(
    '113.11 two keywords can be barred at once',
    [
      instant(
        'S',
        "Until end of turn, creatures your opponents control lose hexproof and shroud and can't have hexproof or shroud.",
      ),
      creature('A', 'Shroud'),
    ],
    "opponent's battlefield: [A] | your hand: [S], [Zap] | you cast [S] | resolve | expect you can cast [Zap] targeting [A]",
  );
});

describe('replacements that look at who and how much', () => {
  const RAIDER = creature(
    'A',
    'If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of counters on that permanent or player instead.\nIf an opponent would put one or more counters on a permanent or player, they put half that many of each of those kinds of counters on that permanent or player instead, rounded down.',
  );
  ruling(
    '122.6 counters are put by the controller of the spell, whoever gets them',
    [RAIDER, GROW],
    "your battlefield: [A] | your hand: [Grow] as mine | opponent's battlefield: [Ox] | opponent's hand: [Grow] as theirs | you cast mine targeting [Ox] | resolve | expect [Ox] is 5/5 | opponent casts theirs targeting [A] | resolve | expect [A] is 2/2",
  );
  ruling(
    '120.3b the controller of the source gives the poison counters',
    [RAIDER, creature('Mite', 'Infect', '5/1')],
    'your battlefield: [A], [Mite] | you attack with [Mite] | finish combat | expect opponent has lost',
  );
  ruling(
    '122.6a a permanent gets the counters that it enters with from its own controller',
    [RAIDER, creature('Seed', 'Flash\nThis creature enters with three +1/+1 counters on it.')],
    "your battlefield: [A] | opponent's hand: [Seed] | opponent casts [Seed] | resolve | expect [Seed] is 3/3",
  );
  ruling(
    "614.1a a player's counters can be added to",
    [
      creature(
        'A',
        'If you would get one or more counters, you get twice that many of each of those kinds of counters instead.',
      ),
      creature('Mite', 'Infect', '5/1'),
    ],
    "opponent's battlefield: [A] | your battlefield: [Mite] | you attack with [Mite] | finish combat | expect opponent has lost",
  );
  ruling(
    '603.2 a trigger sees who puts counters',
    [creature('A', 'Whenever you put one or more +1/+1 counters on a creature, you gain 1 life.'), GROW],
    "your battlefield: [A] | your hand: [Grow] as mine | opponent's hand: [Grow] as theirs | opponent casts theirs targeting [A] | resolve | expect you have 20 life | you cast mine targeting [A] | resolve | expect you have 21 life",
  );
  const SMITER = creature(
    'A',
    'If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield instead of putting it into your graveyard.',
  );
  const ROT = sorcery('Rot', 'Target player discards a card.');
  ruling(
    "701.9a an opponent's discard can put a card onto the battlefield",
    [SMITER, ROT],
    "your hand: [Rot] | opponent's hand: [A] | you cast [Rot] targeting opponent | resolve | expect [A] is on opponent's battlefield",
  );
  ruling(
    "701.9a a player's own discard does not",
    [SMITER, ROT],
    'your hand: [Rot], [A] | you cast [Rot] targeting you | resolve | expect [A] is in your graveyard',
  );
  ruling(
    '616.1b who controls a permanent is settled before how it enters',
    [
      instant(
        'S',
        "If a creature would enter under an opponent's control this turn, it enters under your control instead.",
      ),
      enchantment('E', 'Creatures your opponents control enter tapped.'),
    ],
    "your hand: [Ox] | opponent's hand: [S] | opponent's battlefield: [E] | you cast [Ox] | opponent casts [S] | resolve | expect [Ox] is on opponent's battlefield | expect [Ox] is not tapped",
  );
  ruling(
    '701.19b a static ability regenerates each time, unless that is forbidden',
    [
      creature('A', 'If this creature would be destroyed, regenerate it.'),
      instant(
        'Fry',
        "Fry deals 3 damage to any target. A creature dealt damage this way can't be regenerated this turn.",
      ),
    ],
    'your battlefield: [A] | your hand: [Fry] | destroy [A] | destroy [A] | expect [A] is tapped | you cast [Fry] targeting [A] | resolve | expect [A] is in your graveyard',
  );
  ruling(
    '614.1a only damage of at least the amount is changed',
    [
      enchantment(
        'E',
        'If a source would deal 4 or more damage to a permanent or player, that source deals 3 damage to that permanent or player instead.',
      ),
      instant('Blast', 'Blast deals 7 damage to any target.'),
    ],
    'your battlefield: [E] | your hand: [Blast], [Zap] | you cast [Blast] targeting opponent | you cast [Zap] targeting opponent | resolve | expect opponent has 15 life',
  );
  ruling(
    '614.1a a loss of life is doubled only during the turn named',
    [enchantment('E', 'If an opponent would lose life during your turn, they lose twice that much life instead.')],
    'your battlefield: [E] | your hand: 2x [Zap] | you cast [Zap] targeting opponent | resolve | expect opponent has 16 life | end turn | you cast [Zap] targeting opponent | resolve | expect opponent has 14 life',
  );
  ruling(
    '614.10 a draw may be skipped',
    [enchantment('E', 'If you would draw a card, you may skip that draw instead.'), sorcery('S', 'Draw two cards.')],
    'your battlefield: [E] | your hand: [S] | you cast [S] | resolve | you choose yes | you choose no | expect your hand has 1 card',
  );
  ruling(
    '615.12 only combat damage gets through',
    [
      creature(
        'A',
        "Combat damage that would be dealt by creatures you control can't be prevented.\n{1}: This creature deals 1 damage to any target.",
      ),
      enchantment('E', 'Prevent all damage that would be dealt to you.'),
    ],
    "your battlefield: [A] | opponent's battlefield: [E] | you activate [A] targeting opponent | resolve | you attack with [A] | finish combat | expect opponent has 18 life",
  );
});

describe('effects on the rules', () => {
  ruling(
    '704.5j the legend rule can be lifted for one player',
    [
      artifact('R', 'The "legend rule" doesn\'t apply to permanents you control.'),
      creature('Hero', '', '2/2', '{1}', 'Legendary Creature — Human'),
    ],
    'your battlefield: [R], [Hero] | your hand: [Hero] as second | you cast second | resolve | expect you control 2 [Hero]',
  );
  ruling(
    '704.5a a player lives on with no life, and takes damage as poison',
    [
      enchantment(
        'E',
        "You don't lose the game for having 0 or less life.\nAs long as you have 0 or less life, all damage is dealt to you as though its source had infect.",
      ),
    ],
    'your life: 1 | your battlefield: [E] | your hand: 2x [Zap] | you cast [Zap] targeting you | resolve | you cast [Zap] targeting you | resolve | expect you have -1 life | destroy [E] | expect you have lost',
  );
  ruling(
    '702.80a all damage can be dealt as though by wither',
    [enchantment('E', 'All damage is dealt as though its source had wither.')],
    'your battlefield: [E], [Ox] | your hand: [Zap] | you cast [Zap] targeting [Ox] | resolve | expect [Ox] is 1/1',
  );
  ruling(
    '702.11b hexproof can be seen through, and is not lost',
    [
      artifact(
        'R',
        "Creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof.",
      ),
      creature('A', 'Hexproof'),
    ],
    "your battlefield: [R] | your hand: [Zap] | opponent's battlefield: [A] | expect you can cast [Zap] targeting [A] | expect [A] has hexproof",
  );
  ruling(
    '702.11c a player and two kinds of permanent have hexproof',
    'You, planeswalkers you control, and other creatures you control have hexproof.',
    "your battlefield: [A], [Ox] | opponent's hand: [Zap] | expect opponent can't cast [Zap] targeting you | expect opponent can't cast [Zap] targeting [Ox] | expect opponent can cast [Zap] targeting [A]",
  );
  ruling(
    '603.2d a death triggers an ability an additional time, also its own',
    [
      enchantment(
        'E',
        'If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
      ),
      creature('A', 'When this creature dies, you gain 1 life.'),
    ],
    'your battlefield: [E], [A] | destroy [A] | resolve | expect you have 22 life',
  );
  ruling(
    '603.2d any trigger of a kind of permanent happens again',
    [
      enchantment(
        'E',
        'If a triggered ability of a Beast you control triggers, that ability triggers an additional time.',
      ),
      creature('A', 'Whenever this creature attacks, you gain 1 life.'),
    ],
    'your battlefield: [E], [A] | you attack with [A] | resolve | expect you have 22 life',
  );
});

describe('steps and searches', () => {
  const run = (cards: string, lines: string) =>
    attempt(`game: magic\nscenario: test\n  ${lines.replaceAll(' | ', '\n  ')}`, { cards: `game: magic\n\n${cards}` })
      .trace;
  it('614.10 refuses to go to a step that is always skipped', () => {
    const result = run(enchantment('E', 'Skip your draw step.'), 'your battlefield: [E] | go to your draw step');
    assert.match(result, /skipped turn after turn/);
  });
  it('702.29e reveals the card that typecycling finds', () => {
    const result = run(
      creature('A', 'Forestcycling {2}'),
      'your hand: [A] | your library: [Forest] | you activate [A] | resolve |   you choose [Forest]',
    );
    assert.match(result, /revealed Forest/);
  });
});

describe('nouns', () => {
  ruling(
    '109.5 "you control" after two nouns with articles is said of both',
    'Whenever an artifact or another Beast you control dies, you gain 1 life.',
    "your battlefield: [A], [Golem] as mine | opponent's battlefield: [Golem] as theirs | destroy theirs | resolve | expect you have 20 life | destroy mine | resolve | expect you have 21 life",
  );
});

describe('cost changes with limits', () => {
  ruling(
    '601.2f a reduction stops at its floor',
    [
      enchantment(
        'E',
        "Activated abilities of creatures you control cost {2} less to activate. This effect can't reduce the mana in that cost to less than one mana.",
      ),
      creature('A', '{2}: You gain 1 life.\n{1}{G}: You gain 2 life.'),
    ],
    "your battlefield: [E], [A] | your mana: {G}{G} | you activate [A] ability 1 | you activate [A] ability 2 | expect you can't activate [A] ability 1",
  );
  ruling(
    '605.1a a tax passes over mana abilities',
    [enchantment('E', "Activated abilities cost {2} more to activate unless they're mana abilities."), PUMP],
    "your battlefield: [E], [Pump], 3x [Forest] | your mana: from cards | expect you can't activate [Pump] ability 2 | destroy [E] | expect you can activate [Pump] ability 2",
  );
  ruling(
    '118.7b a colored reduction can be kept off the generic mana',
    [
      enchantment(
        'E',
        'Creature spells you cast cost {W}{B} less to cast. This effect reduces only the amount of colored mana you pay.',
      ),
    ],
    'your battlefield: [E] | your hand: [Ox] | expect [Ox] costs {2}',
  );
  ruling(
    '601.2f only the first such spell of a turn is cheaper',
    [enchantment('E', 'The first creature spell you cast each turn costs {2} less to cast.')],
    'your battlefield: [E] | your hand: [Zap], [Cub], [Ox] | you cast [Zap] targeting opponent | resolve | expect [Ox] costs {W} | you cast [Cub] | resolve | expect [Ox] costs {2}{W}',
  );
  ruling(
    '118.9 an alternative cost for all spells opens no zone',
    [artifact('R', 'You may pay {B} rather than pay the mana cost for spells you cast.')],
    "your battlefield: [R] | your hand: [Ox] | your graveyard: [Cub] | your mana: {B} | expect you can't cast [Cub] from graveyard with alternative cost | expect you can't cast [Ox] | you cast [Ox] with alternative cost | resolve | expect [Ox] is on your battlefield",
  );
});

describe('tokens', () => {
  ruling(
    '601.2c both numbers of a token copy share one target',
    [
      sorcery(
        'S',
        "Kicker {5}\nCreate a token that's a copy of target creature. If this spell was kicked, create five of those tokens instead.",
      ),
    ],
    'your battlefield: [Ox] | your hand: [S] | you cast [S] with kicker targeting [Ox] | resolve | expect you control 6 [Ox]',
  );
});
