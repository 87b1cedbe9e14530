import assert from 'node:assert/strict';
import { attempt } from '../../../support/play';
import { artifact, card, creature, enchantment, instant, ruling, sorcery } from './ruling';

const land = (name: string, text: string, type = 'Land') => `${name}\n${type}\n${text}`;

describe('copies', () => {
  ruling(
    '707.9a a copy keeps "this ability", and only that one',
    'Flying\n{1}: This creature becomes a copy of target creature, except it has this ability.',
    'your battlefield: [A] as a, [Ox] as ox, [Golem] as g | you activate a targeting ox | resolve | expect a is 3/3 | expect a does not have flying | you activate a targeting g | resolve | expect a is 1/1 | expect you can activate a',
  );
  ruling(
    '707.9b a copy of a spell can have another color',
    [
      instant(
        'S',
        'Copy target instant or sorcery spell, except that the copy is green. You may choose new targets for the copy.',
      ),
      creature('A', 'Protection from red'),
    ],
    'your hand: [S], [Zap] | your battlefield: [A] | you cast [Zap] targeting opponent | you cast [S] targeting [Zap] | resolve | you choose [A] | expect [A] is in your graveyard | expect opponent has 18 life',
  );
  ruling(
    '707.12 to copy a card and to cast the copy are two choices',
    [
      artifact(
        'R',
        'When this artifact enters, you may exile an instant card from your hand.\n{T}: You may copy the exiled card. If you do, you may cast the copy without paying its mana cost.',
      ),
    ],
    'your hand: [R], [Zap] | you cast [R] | resolve | you choose [Zap] | you activate [R] | resolve | you choose yes | you choose yes | you choose opponent | expect opponent has 18 life',
  );
  ruling(
    '707.2 counters and other effects are not copied',
    [instant('S', 'Each other creature becomes a copy of target nonlegendary creature until end of turn.')],
    'your battlefield: [Cub] as cub (1 +1/+1 counter), [Ox] as ox (2 +1/+1 counters) | your hand: [S] | you cast [S] targeting ox | resolve | expect cub is 4/4 | end turn | expect cub is 3/3',
  );
});

describe('replacements', () => {
  const RECAST = sorcery(
    'S',
    'You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.',
  );
  const RECASTS = 'your hand: [S] | your graveyard: [Zap] | you cast [S] targeting [Zap] | resolve';
  ruling(
    '614.1a a spell that an effect casts is exiled',
    [RECAST],
    `${RECASTS} | you choose yes | you choose opponent | expect opponent has 18 life | expect [Zap] is in your exile | expect [S] is in your graveyard`,
  );
  ruling(
    '614.1a a card that was not cast stays',
    [RECAST],
    `${RECASTS} | you choose no | expect [Zap] is in your graveyard`,
  );
  ruling(
    '611.2a a replacement for one object lasts as long as that object',
    [
      sorcery(
        'S',
        'Return target creature card from your graveyard to the battlefield. If it would leave the battlefield, exile it instead of putting it anywhere else.',
      ),
    ],
    'your hand: [S] | your graveyard: [Ox] | you cast [S] targeting [Ox] | resolve | end turn | destroy [Ox] | expect [Ox] is in your exile | move [Ox] to your battlefield | destroy [Ox] | expect [Ox] is in your graveyard',
  );
  ruling(
    '614.16 a loyalty cost is not an effect',
    [
      enchantment(
        'E',
        'If an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.',
      ),
      card('Planeswalker')('W', '+1: You gain 1 life.\nLoyalty: 3'),
    ],
    'your battlefield: [E] | your hand: [W] | you cast [W] | resolve | you activate [W] | expect [W] has 7 loyalty counters',
  );
  ruling(
    '615.5 what follows a prevention happens with it',
    [
      instant(
        'S',
        "The next time a source of your choice would deal damage to you this turn, prevent that damage. If damage is prevented this way, S deals that much damage to that source's controller.",
      ),
    ],
    "your hand: [S] | opponent's hand: [Zap] | opponent casts [Zap] targeting you | you cast [S] | resolve | you choose [Zap] | expect you have 20 life | expect opponent has 18 life",
  );
});

describe('a card that an effect lets be cast', () => {
  const EXILES = 'would be put into your graveyard, exile it instead.';
  ruling(
    '400.7h the replacement finds the spell later in the turn',
    [sorcery('S', `You may cast target instant card from your graveyard this turn. If that spell ${EXILES}`)],
    'your hand: [S] | your graveyard: [Zap] | you cast [S] targeting [Zap] | resolve | you cast [Zap] from graveyard targeting opponent | resolve | expect [Zap] is in your exile',
  );
  ruling(
    '400.7h "a spell cast this way"',
    [
      sorcery(
        'S',
        `You may cast target instant card from your graveyard without paying its mana cost. If a spell cast this way ${EXILES}`,
      ),
    ],
    'your hand: [S] | your graveyard: [Zap] | you cast [S] targeting [Zap] | resolve | you choose yes | you choose opponent | expect [Zap] is in your exile',
  );
});

describe('bans and costs', () => {
  ruling(
    '702.34a a card with flashback twice is cast for either cost',
    [
      instant(
        'S',
        'Target instant card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.',
        '{U}',
      ),
      instant('T', 'You gain 1 life.\nFlashback {5}{W}', '{W}'),
    ],
    'your hand: [S] | your graveyard: [T] | your mana: {U}{W} | you cast [S] targeting [T] | resolve | you cast [T] from graveyard with flashback | resolve | expect [T] is in your exile',
  );
  ruling(
    '715.3d the layout makes an Adventure, whatever its subtype',
    [`${creature('A')}\n@layout adventure\n//\n${instant('T', 'You gain 1 life.')}`],
    'your hand: [A] as a | you cast a as [T] | resolve | expect a is in your exile | expect you can cast [A] from exile',
  );
  ruling(
    '101.2 a limit on one kind of spell counts that kind alone',
    [enchantment('E', "Each player can't cast more than one noncreature spell each turn.")],
    "your battlefield: [E] | your hand: [Cub], [Ox], [Zap], [Blink] | you cast [Cub] | resolve | you cast [Zap] targeting opponent | resolve | expect you can't cast [Blink] because of [E] | expect you can cast [Ox]",
  );
  const NUMBER =
    "As A enters, choose a number.\nNoncreature spells with mana value equal to the chosen number can't be cast.";
  ruling(
    '607.2d a chosen number is remembered',
    NUMBER,
    "your hand: [A], [Zap], [Blink] | you cast [A] | resolve | you choose 1 | expect you can't cast [Zap] | expect you can cast [Blink]",
  );
  ruling(
    '607.2d a chosen number can be set up',
    NUMBER,
    "your battlefield: [A] (choosing 2) | your hand: [Zap], [Blink] | expect you can cast [Zap] | expect you can't cast [Blink]",
  );
  ruling(
    '119.8 a life total that is fixed pays for nothing',
    "Your life total can't change.\nPay 1 life: Draw a card.\n{1}: You gain 1 life.",
    "your battlefield: [A] | your hand: [Zap] | you cast [Zap] targeting you | resolve | expect you have 20 life | you activate [A] ability 2 | resolve | expect you have 20 life | expect you can't activate [A] ability 1",
  );
  ruling(
    '601.2h the mana spent on another spell',
    [
      enchantment(
        'E',
        'Whenever a player casts a spell, if no mana was spent to cast it, counter that spell.\nYou may cast spells from your hand without paying their mana costs.',
      ),
    ],
    'your battlefield: [E] | your hand: [Cub], [Ox] | you cast [Cub] without paying | resolve | expect [Cub] was countered | you cast [Ox] | resolve | expect [Ox] is on your battlefield',
  );
  ruling(
    '702.16 protection from a name',
    'As A enters, choose a card name.\nYou have protection from the chosen card name.',
    "your battlefield: [A] (naming [Zap]) | opponent's hand: [Zap] | expect opponent can't cast [Zap] targeting you | expect opponent can cast [Zap] targeting [A]",
  );
  ruling(
    "601.2f a tax outside its controller's turn",
    "Each spell costs {3} more to cast except during its controller's turn.",
    "your battlefield: [A] | your hand: [Zap] | opponent's hand: [Nope] | expect [Zap] costs {R} | expect [Nope] costs {4}{U}",
  );
  const KICKERS = 'Kicker {R}\nKicker {3}{U}';
  ruling(
    '702.33b each of two kicker costs can be paid',
    KICKERS,
    "your hand: [A] | your mana: {1}{G}{R} | expect you can cast [A] with kicker {R} | expect you can't cast [A] with kicker {3}{U} | expect you can't cast [A] with kicker with kicker",
  );
  it('702.33b does not guess which kicker cost is meant', () => {
    const cards = `game: magic\n\n${creature('A', KICKERS)}`;
    const { result, diagnostics } = attempt('game: magic\nscenario: x\n  your hand: [A]\n  you cast [A] with kicker', {
      cards,
    });
    assert.equal(result.status, 'error');
    assert.match(JSON.stringify(diagnostics), /several kicker costs/);
  });
  ruling(
    '307.1 a player held to sorcery timing',
    'Each opponent can cast spells only any time they could cast a sorcery.',
    "your battlefield: [A] | opponent's hand: [Zap] | expect opponent can't cast [Zap] because of [A] | end turn | expect opponent can cast [Zap]",
  );
  ruling(
    '609.4b mana spent as though it were of any color',
    'Players may spend mana as though it were mana of any color.',
    "your battlefield: [A] | your hand: [Zap] | your mana: {G} | expect you can cast [Zap] | destroy [A] | expect you can't cast [Zap]",
  );
  ruling(
    '601.3 a permission for once each turn',
    'Once during each of your turns, you may cast a creature spell from your graveyard.',
    "your battlefield: [A] | your graveyard: [Cub], [Ox] | you cast [Cub] from graveyard | resolve | expect you can't cast [Ox] from graveyard | end turn | end turn | expect you can cast [Ox] from graveyard",
  );
});

describe('control', () => {
  ruling(
    '613.1b each permanent goes back to its own owner',
    [
      instant('S', 'Gain control of target creature.'),
      instant('T', 'Each player gains control of all creatures they own.'),
    ],
    "your battlefield: [Cub] | opponent's battlefield: [Ox] | your hand: [S] as s, [T] | opponent's hand: [S] as t | you cast s targeting [Ox] | opponent casts t targeting [Cub] | resolve | expect [Ox] is on your battlefield | you cast [T] | resolve | expect [Cub] is on your battlefield | expect [Ox] is on opponent's battlefield",
  );
});

describe('types and text', () => {
  ruling(
    '707.9b a copy that keeps its name',
    [
      creature(
        'Mimic',
        'You may have this creature enter as a copy of any creature on the battlefield, except its name is Mimic.',
      ),
      enchantment('F', 'Creatures named Mimic get +1/+1.'),
    ],
    'your battlefield: [F], [Ox] as ox | your hand: [Mimic] as a | you cast a | resolve | you choose ox | expect a is 4/4',
  );
  ruling(
    '612.8 a new name',
    [enchantment('E', 'Beasts are named Night Porter.'), enchantment('F', 'Creatures named Night Porter get +1/+1.')],
    'your battlefield: [F], [E], [Ox] as ox, [Golem] | expect ox is 4/4 | expect [Golem] is 1/1',
  );
  ruling(
    '707.9b a copy with a name of its own',
    [
      creature(
        'A',
        'You may have this creature enter as a copy of any creature on the battlefield, except its name is Night Porter.',
      ),
      enchantment('F', 'Creatures named Night Porter get +1/+1.'),
    ],
    'your battlefield: [F], [Ox] as ox | your hand: [A] as a | you cast a | resolve | you choose ox | expect a is 4/4 | expect ox is 3/3',
  );
  ruling(
    '305.6 a land that loses its land types',
    [
      enchantment('E', 'Nonbasic lands lose all land types and abilities and have "{T}: Add {C}."'),
      land('L', '{T}: You gain 1 life.', 'Land — Forest Cave'),
    ],
    'your battlefield: [E], [L] | expect [L] is not a Forest | expect [L] is not a Cave | expect [L] is a land | you activate [L] | resolve | expect you have 20 life',
  );
  ruling(
    '612.1 a text change that rules out one word',
    [
      instant(
        'S',
        "Change the text of target spell or permanent by replacing all instances of one creature type with another. The new creature type can't be Wall.",
      ),
    ],
    'your battlefield: [Ox] | your hand: [S] | you cast [S] targeting [Ox] | resolve | you choose Beast | you choose Elf | expect [Ox] is an Elf',
  );
  ruling(
    '613.8a a land type that takes away the ability that made the land',
    [
      enchantment('E', 'Nonbasic lands are Mountains.'),
      creature('A', 'Nontoken creatures you control are Forest lands in addition to their other types.'),
    ],
    'your battlefield: [E], [A], [Ox] | expect [Ox] is a Mountain | expect [Ox] is not a Forest',
  );
});

describe('triggers and tokens', () => {
  ruling(
    '603.2d an ability triggers an additional time',
    [
      artifact(
        'R',
        'If an artifact or creature entering causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
      ),
      creature('A', 'When A enters or dies, you gain 1 life.'),
    ],
    'your battlefield: [R], [R] | your hand: [A] | you cast [A] | resolve | expect you have 23 life | destroy [A] | resolve | expect you have 24 life',
  );
  ruling(
    '603.4 a state trigger with an "if" waits for both',
    [
      enchantment(
        'E',
        'When you have no cards in hand, if this permanent is an enchantment, it becomes a 4/4 Crocodile creature.',
      ),
    ],
    'your battlefield: [E] | your hand: [Zap] | you cast [Zap] targeting opponent | resolve | expect [E] is 4/4 | expect [E] triggered 1 times',
  );
  ruling(
    '614.12a a token makes a choice as it enters',
    [sorcery('S', 'Create a 1/1 red Beast creature token with devour 2.')],
    'your battlefield: [Cub], [Ox] | your hand: [S] | you cast [S] | resolve | you choose [Cub] | expect [Cub] is in your graveyard | expect [Beast] is 3/3',
  );
  ruling(
    '603.10a an Aura sees what it enchanted go to the graveyard',
    [
      card('Enchantment — Aura')(
        'E',
        'Enchant creature\nWhen enchanted creature is put into a graveyard, you gain 3 life.',
      ),
    ],
    'your battlefield: [Ox], [E] (attached to [Ox]) | destroy [Ox] | resolve | expect you have 23 life',
  );
});

describe('rare verbs', () => {
  ruling(
    '710.2 flip',
    [`${creature('A', '{1}: Flip A.')}\n@layout flip\n//\nB\nLegendary Creature — Spirit\nFlying\n4/4`],
    'your battlefield: [A] as a | you activate a | resolve | expect a is 4/4 | expect a has flying | expect a has mana value 2',
  );
  ruling(
    '500.8 an additional combat phase',
    [
      sorcery(
        'S',
        'Untap all creatures that attacked this turn. After this main phase, there is an additional combat phase followed by an additional main phase.',
      ),
    ],
    'your battlefield: [Ox] | your hand: [S] | you attack with [Ox] | finish combat | you cast [S] | resolve | you attack with [Ox] | finish combat | expect opponent has 14 life',
  );
  ruling(
    '115.7d new targets for a spell',
    [instant('S', 'You may choose new targets for target spell.')],
    "your hand: [S] | opponent's hand: [Zap] | opponent casts [Zap] targeting you | you cast [S] targeting [Zap] | resolve | you choose opponent | expect opponent has 18 life | expect you have 20 life",
  );
  ruling(
    '701.3d unattach',
    [card('Artifact — Equipment')('Q', 'Equipped creature gets +1/+1.\n{1}: Unattach Q.')],
    'your battlefield: [Ox], [Q] (attached to [Ox]) | expect [Ox] is 4/4 | you activate [Q] | resolve | expect [Ox] is 3/3',
  );
  ruling(
    '608.2d a number chosen on resolution',
    [sorcery('S', 'Choose a number. Destroy all creatures with mana value equal to the chosen number.')],
    'your battlefield: [Ox], [Cub] | your hand: [S] | you cast [S] | resolve | you choose 3 | expect [Ox] is in your graveyard | expect [Cub] is on your battlefield',
  );
  ruling(
    '608.2d a choice between effects',
    '{1}: A gets +1/-1 or -1/+1 until end of turn.',
    'your battlefield: [A] | you activate [A] | resolve | you choose mode 2 | expect [A] is 1/3',
  );
});
