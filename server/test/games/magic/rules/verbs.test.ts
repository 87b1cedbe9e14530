import { creature, ruling, sorcery } from './ruling';

const BOARD =
  "your hand: [S] | your battlefield: [Ox] | opponent's battlefield: [Cub] | your library: [Zap], [Forest], [Nope]";

/** `rest` is the cast's options, and the lines that follow "resolve". */
function verb(rule: string, text: string, targets: string, rest: string): void {
  ruling(
    `${rule} ${text}`,
    [sorcery('S', text)],
    `${BOARD} | you cast [S] ${targets && `targeting ${targets}`} | resolve | ${rest}`,
  );
}

describe('Magic verbs', () => {
  verb(
    '701.8',
    'Destroy all creatures. You gain 1 life for each creature destroyed this way.',
    '',
    'expect you have 22 life',
  );
  verb(
    '701.21',
    "Sacrifice a creature. You gain life equal to that creature's toughness.",
    '',
    'expect you have 23 life',
  );
  verb('701.17', 'Mill two cards.', '', 'expect [Forest] is in your graveyard');
  verb('701.22', 'Scry 2, then draw a card.', '', 'you choose [Zap] | expect [Forest] is in your hand');
  verb('701.25', 'Surveil 1.', '', 'you choose [Zap] | expect [Zap] is in your graveyard');
  verb(
    '701.23',
    'Search your library for a card, then shuffle and put that card on top. Draw a card.',
    '',
    'you choose [Nope] | expect [Nope] is in your hand',
  );
  verb(
    '701.20',
    'Reveal cards from the top of your library until you reveal a land card. Put that card into your hand and the rest into your graveyard.',
    '',
    'expect [Forest] is in your hand | expect [Zap] is in your graveyard',
  );
  verb(
    '401.4',
    'Look at the top two cards of your library. Put one of them into your hand and the other on the bottom of your library. Draw a card.',
    '',
    'you choose [Zap] | expect [Nope] is in your hand',
  );
  verb('119.5', 'Your life total becomes 7.', '', 'expect you have 7 life');
  verb(
    '601.2d',
    'S deals 3 damage divided as you choose among one, two, or three targets.',
    '[Cub], opponent | you choose 2',
    "expect opponent has 19 life | expect [Cub] is in opponent's graveyard",
  );
  verb(
    '701.14',
    "Target creature you control fights target creature you don't control.",
    '[Ox], [Cub]',
    'expect [Ox] has 2 damage',
  );
  verb('701.26', 'You may tap or untap target creature.', '[Cub]', 'you choose yes | expect [Cub] is tapped');
  verb(
    '502.3',
    "Tap target creature. It doesn't untap during its controller's next untap step.",
    '[Cub]',
    'end turn | expect [Cub] is tapped | end turn | end turn | expect [Cub] is not tapped',
  );
  verb(
    '701.19',
    'Regenerate target creature.',
    '[Ox]',
    'destroy [Ox] | expect [Ox] is tapped | destroy [Ox] | expect [Ox] is in your graveyard',
  );
  verb(
    '701.35',
    'Detain target creature.',
    '[Cub]',
    "expect [Cub] can't block | end turn | end turn | expect [Cub] can block",
  );
  verb('701.15', 'Goad target creature.', '[Cub]', 'expect [Cub] must attack');
  verb('701.44', 'Target creature you control explores.', '[Ox]', 'you choose no | expect [Ox] is 4/4');
  verb('701.50', 'Target creature you control connives.', '[Ox]', 'expect [Ox] is 4/4');
  verb(
    '701.12',
    'Exchange control of two target creatures.',
    '[Ox], [Cub]',
    "expect [Cub] is on your battlefield | expect [Ox] is on opponent's battlefield",
  );
  verb(
    '707.2',
    "Create a token that's a copy of target creature. Populate.",
    '[Cub]',
    'expect your battlefield has 3 cards',
  );
  verb(
    '111.10',
    'Create a Treasure token. Investigate.',
    '',
    'you activate [Clue] | resolve | expect [Zap] is in your hand | you activate [Treasure] | you choose red | expect your battlefield has 1 card',
  );
  verb('701.39', 'Bolster 2. Proliferate.', '', 'you choose [Ox] | expect [Ox] is 6/6');
  verb('701.47', 'Amass Zombies 2.', '', 'expect [Army] is 2/2');
  verb('701.40', 'Manifest the top card of your library.', '', 'expect [Zap] is 2/2');
  verb(
    '701.30',
    'Clash with an opponent. If you win, you gain 3 life.',
    '',
    'you choose no | opponent chooses no | expect you have 23 life',
  );
  verb(
    '705',
    'Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you gain 3 life.',
    '',
    'expect you have 23 life',
  );
  verb('500.7', 'Take an extra turn after this one.', '', 'end turn | expect [Zap] is in your hand');
  verb('104.2b', 'You win the game.', '', 'expect opponent has lost');
  verb('725', 'You become the monarch.', '', 'end turn | expect [Zap] is in your hand');
  verb('114', 'You get an emblem with "Creatures you control get +1/+1."', '', 'expect [Ox] is 4/4');
  verb(
    '603.7',
    "Exile target creature. Return it to the battlefield under its owner's control at the beginning of the next end step.",
    '[Cub]',
    "expect [Cub] is in opponent's exile | end turn | expect [Cub] is on opponent's battlefield",
  );
  verb(
    '603.12',
    'You may pay {1}. When you do, S deals 2 damage to any target.',
    '',
    'you choose yes | you choose opponent | expect opponent has 18 life',
  );
  verb(
    '118.12',
    'Destroy target creature unless its controller pays {2}.',
    '[Cub]',
    "opponent chooses no | expect [Cub] is in opponent's graveyard",
  );
  verb(
    '615.1',
    'Prevent all combat damage that would be dealt this turn.',
    '',
    'you attack with [Ox] | finish combat | expect opponent has 20 life',
  );
  verb(
    '601.3',
    'Exile the top card of your library. You may play that card this turn.',
    '',
    "expect you can cast [Zap] from exile | end turn | expect you can't cast [Zap] from exile",
  );
  ruling(
    '610.3 until it leaves',
    'When A enters, exile target creature an opponent controls until A leaves the battlefield.',
    "your hand: [A] | opponent's battlefield: [Cub] | you cast [A] | resolve | expect [Cub] is in opponent's exile | destroy [A] | expect [Cub] is on opponent's battlefield",
  );
  ruling(
    '701.37 monstrosity',
    '{1}: Monstrosity 2.',
    'your battlefield: [A] | you activate [A] | you activate [A] | resolve | expect [A] is 4/4',
  );
  ruling(
    '701.46 adapt',
    '{1}: Adapt 2.',
    'your battlefield: [A] | you activate [A] | you activate [A] | resolve | expect [A] is 4/4',
  );
  ruling(
    '701.43 exert',
    'You may exert A as it attacks. When you do, draw a card.',
    'your battlefield: [A] | you attack with [A] | you choose yes | end turn | end turn | expect [A] is tapped | expect your hand has 2 cards',
  );
  ruling(
    '701.27f transform',
    [`${creature('A', '{1}: Transform A.')}\n//\n${creature('B', '', '4/4', '')}`],
    'your battlefield: [A] | you activate [A] | you activate [A] | resolve | expect [A] is 4/4',
  );
  ruling(
    '122 remove counters',
    'Remove a +1/+1 counter from A: Draw a card.',
    "your battlefield: [A] (1 +1/+1 counter) | you activate [A] | expect you can't activate [A]",
  );
  ruling(
    '704.5j the legend rule',
    [creature('A', '', '2/2', '{1}', 'Legendary Creature — Elf')],
    'your battlefield: [A] as old | your hand: [A] as young | you cast young | resolve | you choose young | expect old is in your graveyard',
  );
});
