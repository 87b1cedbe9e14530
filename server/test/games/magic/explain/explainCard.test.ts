import assert from 'node:assert/strict';
import { explainCard } from '../../../../src/games/magic/explain/explainCard';
import { compiled, creature, spell } from '../compile/compiled';

const rulesOf = (card: string) => explainCard(compiled(card).definition!).map(({ rules }) => rules[0]);

describe('explaining a Magic card', () => {
  it('605.1a: a loyalty ability is no mana ability', () => {
    assert.equal(rulesOf('Walker {3}\nPlaneswalker — Jace\n+1: Add {R}{R}.\nLoyalty: 3')[0], '602.1');
  });

  it('605.1a: a condition or a timing leaves it a mana ability', () => {
    for (const text of [
      '{T}: Add {G}. If you control an artifact, add {G}{G} instead.',
      '{T}: Add {G}. Activate only as a sorcery.',
    ])
      assert.equal(rulesOf(creature(text))[0], '605.1a', text);
  });

  it('605.1b: a trigger is a mana ability only if mana sets it off', () => {
    assert.equal(rulesOf(creature('Whenever you tap a Forest for mana, add an additional {G}.'))[0], '605.1b');
    assert.equal(rulesOf(creature('When Tester enters, add {G}.'))[0], '603.1');
  });

  it('610.1: finds a one-shot effect only where the text has one', () => {
    const rules = rulesOf(spell('Creatures you control get +2/+2 until end of turn. Untap them.'));
    assert.equal(rules.filter((rule) => rule === '610.1').length, 1);
  });
});
