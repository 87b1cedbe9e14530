import assert from 'node:assert/strict';
import { check } from './check';

const SPLIT = 'Ebb {1}{U}\nInstant\nDraw a card.\n//\nFlow {W}\nInstant\nYou gain 3 life.\nFuse';
const BOARD = `--- set.cards
Banner {W}
Enchantment
Creatures you control get +1/+1.

Cub {G}
Creature — Bear
2/2
--- test.scenario
game: magic
scenario: One
  your battlefield: [Banner], [Cub] as cub
`;

describe('hovers', () => {
  it("gives a clause's scope and rule", () => {
    const locked = check('Charge {W}\nInstant\nCreatures you control ge‸t +1/+1 until end of turn.');
    assert.match(locked.hover(), /611\.2c/);
    assert.deepEqual(
      locked.explain().effects.map(({ scope }) => scope),
      ['locked'],
    );
    const live = check('Banner {W}\nEnchantment\nCreatures you control ge‸t +1/+1.');
    assert.deepEqual(
      live.explain().effects.map(({ scope }) => scope),
      ['live'],
    );
  });

  it('tabulates a split card on its name and on Fuse', () => {
    for (const card of [SPLIT.replace('Ebb', 'E‸bb'), SPLIT.replace('Fuse', 'Fu‸se')])
      assert.match(check(card).hover(), /\| :-- \|[\s\S]*\{1\}\{U\}/);
  });

  it('follows the language setting', () => {
    const card = 'Banner {W}\nEnchantment\nCreatures you control ge‸t +1/+1.';
    assert.match(check(card, { language: 'ja' }).hover(), /ルール：/);
  });

  it("gives the meaning of the writer's own keywords", () => {
    assert.match(
      check('keyword Muster N: You gain N life.\n\nCall {W}\nSorcery\nMus‸ter 2').hover(),
      /You gain N life/,
    );
    const reminded = "Imp {B}\nCreature\nGloom (This creature can't block.)\n1/1\n\nElk {B}\nCreature\nGlo‸om\n1/1";
    assert.match(check(reminded).hover(), /reminder text[\s\S]*can't block/);
  });

  it('shows a card in a scenario as it is at that line, with a link to the clause', () => {
    const markdown = check(`${BOARD}  expect cu‸b is 3/3`).hover();
    assert.match(markdown, /3\/3/);
    assert.match(markdown, /\(file:\/\/\/project\/set\.cards#L3,1\)/);
  });

  it('shows the card even where the scenario cannot run', () => {
    assert.match(check(`${BOARD}  you cast [Nothing]\n  destroy [Ban‸ner]`).hover(), /Creatures you control get/);
  });

  it("keeps a card's text as text", () => {
    const markdown = check('keyword Odd: <b>[x](command:y)</b>\n\nCall {W}\nSorcery\nO‸dd').hover();
    assert.ok(markdown.includes('\\<b\\>\\[x\\]\\(command\\:y\\)'), markdown);
  });

  it('has nothing to say between cards', () => {
    assert.equal(check(`# A no‸te\n${SPLIT}`).hover(), '');
  });
});
