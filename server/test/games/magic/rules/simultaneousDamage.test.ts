import { creature, instant, ruling } from './ruling';

const blockedTwice = (state: string): string =>
  `your battlefield: [A] ${state} | opponent's battlefield: [Cub], [Ox] | you attack with [A] | opponent blocks [A] with [Cub] | opponent blocks [A] with [Ox] | finish combat`;

describe('damage that is dealt at once', () => {
  ruling(
    '122.1c, 510.2 one shield counter stops the damage of two blockers',
    '',
    `${blockedTwice('(1 shield counter)')} | expect [A] is on your battlefield | destroy [A] | expect [A] is in your graveyard`,
  );
  ruling(
    '122.1c, 510.2 two blockers take only one shield counter',
    '',
    `${blockedTwice('(2 shield counters)')} | expect [A] has 1 shield counter`,
  );
  ruling(
    '615.5 the rest of a prevention effect happens once',
    'If damage would be dealt to A, prevent that damage. Remove a +1/+1 counter from A.',
    `${blockedTwice('(3 +1/+1 counters)')} | expect [A] has 2 +1/+1 counters`,
  );
  ruling(
    '615.5 the rest of a prevention effect counts all that was prevented',
    'If damage would be dealt to A, prevent that damage. Put a +1/+1 counter on A for each 1 damage prevented this way.',
    `${blockedTwice('')} | expect [A] has 5 +1/+1 counters`,
  );
  ruling(
    '614.6 what replaces the damage happens once',
    'If damage would be dealt to A, put a -1/-1 counter on it instead.',
    `${blockedTwice('')} | expect [A] is 1/1`,
  );
  ruling(
    '615.8 "the next time" is all that a source deals at once',
    [
      creature('A', 'Trample', '5/5'),
      instant('S', 'The next time target creature would deal damage this turn, prevent that damage.'),
    ],
    "your battlefield: [A] | opponent's battlefield: [Cub] | opponent's hand: [S] | opponent casts [S] targeting [A] | resolve | you attack with [A] | opponent blocks [A] with [Cub] | finish combat | expect opponent has 20 life | expect [Cub] is on opponent's battlefield",
  );
});
