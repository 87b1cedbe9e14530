import assert from 'node:assert/strict';
import { attempt } from '../../../support/play';
import { creature, enchantment, instant, ruling, sorcery } from './ruling';

const SPLIT = `${instant('L', 'You gain 1 life.', '{1}{W}')}\n//\n${instant('R', 'Draw a card.\nFuse', '{2}{U}')}`;

describe('the ways in which rules engines go wrong', () => {
  ruling(
    '702.102b a fused spell is one spell',
    [SPLIT, enchantment('E', 'Spells cost {1} more to cast.\nWhenever you cast a spell, you gain 5 life.')],
    'your hand: [L // R] | your battlefield: [E] | expect [L // R] fused costs {4}{W}{U} | you cast [L // R] fused | resolve | expect you have 26 life',
  );
  ruling(
    '709.4 a half is whole again off the stack',
    [SPLIT],
    'your hand: [L // R] | you cast [R] | expect [R] has mana value 3 | resolve | expect [R] has mana value 5',
  );
  ruling(
    '611.2c a set and an amount are locked, and a rule is not',
    [
      sorcery(
        'S',
        "Creatures you control get +X/+X until end of turn, where X is the number of creatures you control. Creatures can't block this turn.",
      ),
    ],
    "your hand: [S], [Cub] | your battlefield: [Ox] | you cast [S] | resolve | you cast [Cub] | resolve | expect [Ox] is 4/4 | expect [Cub] is 2/2 | expect [Cub] can't block",
  );
  ruling(
    '400.7 no effect follows a card to another zone',
    [instant('S', 'Gain control of target creature.')],
    "your hand: [S], [Blink] | opponent's battlefield: [Ox] | you cast [S] targeting [Ox] | resolve | you cast [Blink] targeting [Ox] | resolve | expect [Ox] is on opponent's battlefield",
  );
  ruling(
    '611.2a, 611.3b a resolved effect outlives its source, and a static one does not',
    'Other creatures you control have flying.\n{1}: Target creature gets +1/+1 until end of turn.',
    'your battlefield: [A], [Ox] | you activate [A] targeting [Ox] | resolve | destroy [A] | expect [Ox] is 4/4 | expect [Ox] does not have flying',
  );
  ruling(
    '613.8a dependency is found for effects that nobody has paired',
    [enchantment('E', 'Red creatures are white.'), enchantment('F', 'Green creatures are red.')],
    'your battlefield: [E], [F], [Cub] | expect [Cub] has colors white',
  );
  ruling(
    '101.2 a ban holds for a free cast too',
    [sorcery('S', 'Draw a card.\nCascade'), enchantment('E', "Players can't cast creature spells.")],
    'your hand: [S] | your battlefield: [E] | your library: [Golem], [Forest] | you cast [S] | resolve | expect [Golem] is in your library',
  );
  ruling(
    '614.6 a replaced event never happens',
    [enchantment('E', 'If a creature would die, exile it instead.'), creature('A', 'When A dies, draw a card.')],
    'your battlefield: [E], [A] | destroy [A] | expect [A] did not trigger | expect [A] is in your exile',
  );
  ruling(
    '709.3a an effect that casts a cheap spell looks at the half',
    [
      SPLIT,
      sorcery('S', 'You may cast a spell with mana value 2 or less from your hand without paying its mana cost.'),
    ],
    'your hand: [S], [L // R] | you cast [S] | resolve | you choose yes | expect you have 21 life | expect your hand has 0 cards',
  );
  it('plays no card with a clause that was not read', () => {
    const cards = `game: magic\n\n${instant('S', 'Draw a card, then juggle it.')}`;
    assert.equal(
      attempt('game: magic\nscenario: x\n  your hand: [S]\n  you cast [S]', { cards }).result.status,
      'error',
    );
  });
});
