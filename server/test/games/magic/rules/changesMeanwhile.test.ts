import { card, creature, enchantment, instant, ruling } from './ruling';

describe('what changes while an ability or an attack is under way', () => {
  ruling(
    '701.44c a creature that has left still explores',
    'When A enters, it explores.',
    'your hand: [A] | your library: [Forest] | you cast [A] | resolve top | destroy [A] | resolve | expect [Forest] is in your hand',
  );
  ruling(
    '701.50b a creature that has left still connives',
    'When A enters, it connives.',
    'your hand: [A] | your library: [Ox] | you cast [A] | resolve top | destroy [A] | resolve | expect [Ox] is in your graveyard',
  );
  ruling(
    '608.2b a target that has left does not explore',
    [instant('S', 'Target creature explores. Target player gains 1 life.')],
    'your hand: [S] | your battlefield: [Cub] | your library: [Forest] | you cast [S] targeting [Cub], you | destroy [Cub] | resolve | expect [Forest] is in your library',
  );
  ruling(
    '506.4c a planeswalker that changes controller is no longer attacked',
    [
      card('Planeswalker — Jace')('P', '+1: Draw a card.\nLoyalty: 5'),
      instant('S', 'Gain control of target permanent.'),
    ],
    "your battlefield: [Ox] | your hand: [S] | opponent's battlefield: [P] | you attack [P] with [Ox] | you cast [S] targeting [P] | resolve | finish combat | expect [P] has 5 loyalty counters | expect opponent has 20 life",
  );
  ruling(
    '701.27f being attached is not transforming',
    [
      `${card('Artifact — Equipment')('F', '{1}: Attach F to target creature, then transform F.')}\n//\nB\nArtifact — Equipment\nEquipped creature gets +2/+2.`,
    ],
    'your battlefield: [F] as f, [Cub] | you activate f targeting [Cub] | resolve | expect [Cub] is 4/4',
  );
  ruling(
    '701.27f a delayed trigger does not transform what has transformed since it was made',
    [
      `${creature('F', '{1}: Transform F at the beginning of the next end step.\n{2}: Transform F.')}\n//\nB\nCreature — Beast\n5/5`,
    ],
    'your battlefield: [F] as f | you activate f ability 1 | resolve | you activate f ability 2 | resolve | end turn | expect f is 5/5',
  );
  ruling(
    "104.2b an effect wins the game against a player who can't lose",
    [enchantment('E', "You can't lose the game."), instant('S', 'You win the game.')],
    "your hand: [S] | opponent's battlefield: [E] | you cast [S] | resolve | expect opponent has lost",
  );
});
