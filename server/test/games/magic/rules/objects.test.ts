import { card, creature, enchantment, instant, ruling, sorcery } from './ruling';

const aura = card('Enchantment — Aura');

describe('what Magic abilities can see and find', () => {
  ruling(
    '603.7c a delayed trigger keeps the object that its maker named',
    'Whenever A blocks or becomes blocked by a creature, destroy that creature at end of combat.',
    "your battlefield: [A] | opponent's battlefield: [Ox] | you attack with [A] | opponent blocks [A] with [Ox] | finish combat | expect [Ox] is in opponent's graveyard",
  );
  ruling(
    '611.2b a duration reads the permanent that a card became',
    [
      instant(
        'S',
        'Return target creature card from your graveyard to the battlefield with a doom counter on it. For as long as that creature has a doom counter on it, it has flying.',
      ),
    ],
    'your hand: [S] | your graveyard: [Ox] | you cast [S] targeting [Ox] | resolve | expect [Ox] has flying',
  );
  ruling(
    '608.2c the rest leaves out what was put onto the battlefield',
    [
      sorcery(
        'S',
        'Look at the top two cards of your library. You may put a creature card from among them onto the battlefield. Put the rest into your graveyard.',
      ),
    ],
    'your hand: [S] | your library: [Ox], [Zap] | you cast [S] | resolve | you choose [Ox] | expect [Ox] is on your battlefield | expect [Zap] is in your graveyard',
  );
  ruling(
    '400.7f an Aura finds itself in the graveyard',
    [aura('A', "Enchant creature\nWhen enchanted creature dies, return A to its owner's hand.")],
    'your battlefield: [Ox], [A] (attached to [Ox]) | destroy [Ox] | resolve | expect [A] is in your hand',
  );
  ruling(
    '611.2c an empty locked set stays empty',
    [sorcery('S', 'Creatures you control get +1/+1 until end of turn.')],
    'your hand: [S], [Ox] | you cast [S] | resolve | you cast [Ox] | resolve | expect [Ox] is not affected by [S] because it arrived later',
  );
  ruling(
    '113.11 what could not be gained is not gained later',
    [
      enchantment('E', "Creatures lose flying and can't have or gain flying."),
      instant('S', 'Target creature gains flying until end of turn.'),
    ],
    'your battlefield: [E], [Ox] | your hand: [S] | you cast [S] targeting [Ox] | resolve | destroy [E] | expect [Ox] does not have flying',
  );
  ruling(
    '611.3a a static ability sees a spell as soon as it is cast',
    "As long as you've cast an instant or sorcery spell this turn, A gets +2/+0.",
    'your battlefield: [A] | your hand: [Zap] | you cast [Zap] targeting opponent | expect [A] is 4/2',
  );
  ruling(
    '611.3a a static ability sees tapping and life',
    [creature('A', 'Untapped creatures you control get +0/+2.\nAs long as you have 18 or less life, A has flying.')],
    'your battlefield: [A] | your hand: [Zap] | tap [A] | expect [A] is 2/2 | you cast [Zap] targeting you | resolve | expect [A] has flying',
  );
  ruling(
    '107.3f an X to pay on resolution is chosen then',
    'When A enters, you may pay {X}. If you do, you gain X life.',
    'your hand: [A] | you cast [A] | resolve | you choose yes | you choose 3 | expect you have 23 life',
  );
  ruling(
    '603.2 entering can be kept from triggering',
    [
      enchantment('E', "Creatures entering don't cause abilities to trigger."),
      creature('A', 'When A enters, draw a card.'),
    ],
    'your battlefield: [E] | your hand: [A] | you cast [A] | resolve | expect [A] did not trigger',
  );
  ruling(
    '614.1a a floor under a life total',
    [enchantment('E', 'Damage that would reduce your life total to less than 1 reduces it to 1 instead.')],
    'your battlefield: [E] | your life: 2 | your hand: [Zap] | you cast [Zap] targeting you | resolve | expect you have 1 life',
  );
  ruling(
    '122.1b, 122.1c, 122.1d keyword, shield and stun counters',
    '',
    'your battlefield: [A] (1 flying counter; 1 shield counter; 1 stun counter; tapped) | expect [A] has flying | destroy [A] | untap [A] | expect [A] is tapped | destroy [A] | expect [A] is in your graveyard',
  );
  ruling(
    '605.1b a triggered mana ability pays at once',
    [aura('A', 'Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {G}.')],
    'your battlefield: [Island], [A] (attached to [Island]) | your mana: from cards | your hand: [Cub] | you cast [Cub] | expect the stack has 1 object',
  );
  ruling(
    '701.6 an ability can be countered',
    [instant('S', 'Counter target activated or triggered ability.'), creature('A', 'When A enters, you gain 3 life.')],
    "your hand: [A] | opponent's hand: [S] | you cast [A] | resolve top | opponent casts [S] targeting [A] | resolve | expect you have 20 life | expect [A] is on your battlefield",
  );
  ruling(
    '612.2 a text change',
    [
      instant(
        'S',
        'Change the text of target spell or permanent by replacing all instances of one color word with another.',
      ),
      enchantment('E', 'White creatures get +1/+1.'),
    ],
    'your battlefield: [E], [Ox], [Cub] | your hand: [S] | you cast [S] targeting [E] | resolve | you choose white | you choose green | expect [Ox] is 3/3 | expect [Cub] is 3/3',
  );
  ruling(
    '603.8 a state trigger',
    'When you control no Islands, sacrifice A.',
    'your battlefield: [A], [Island] | destroy [Island] | expect the stack has 1 object | resolve | expect [A] is in your graveyard',
  );
  ruling(
    '614.9 redirection',
    [aura('A', 'Enchant creature\nAll damage that would be dealt to you is dealt to enchanted creature instead.')],
    'your battlefield: [Ox], [A] (attached to [Ox]) | your hand: [Zap] | you cast [Zap] targeting you | resolve | expect [Ox] has 2 damage',
  );
  ruling(
    '614.16 token and counter doubling',
    [
      enchantment(
        'E',
        'If an effect would create one or more tokens under your control, it creates twice that many of those tokens instead.\nIf an effect would put one or more counters on a permanent you control, it puts twice that many of those counters on that permanent instead.',
      ),
      sorcery('S', 'Create a 1/1 green Elf creature token.'),
      'A {2}\nLegendary Planeswalker — Jace\n+1: Draw a card.\nLoyalty: 2',
    ],
    'your battlefield: [E] | your hand: [S], [A] | you cast [S] | resolve | expect you control 2 [Elf] | you cast [A] | resolve | expect [A] has 4 loyalty counters',
  );
  ruling(
    '614.10 a skipped step',
    [enchantment('E', 'Skip your draw step.')],
    'your battlefield: [E] | end turn | end turn | expect your hand has 0 cards',
  );
  ruling(
    '509.1c blocks obey as many requirements as they can',
    'Menace\nAll creatures able to block A do so.',
    "your battlefield: [A] | opponent's battlefield: [Cub] | you attack with [A] | finish combat | expect opponent has 18 life",
  );
  ruling(
    '205.4e a legendary sorcery',
    [card('Legendary Sorcery')('S', 'Draw a card.')],
    "your hand: [S] | expect you can't cast [S]",
  );
});
