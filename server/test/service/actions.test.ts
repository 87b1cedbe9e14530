import assert from 'node:assert/strict';
import { check } from './check';

const ROT =
  '--- set.cards\nRot {B}\nSorcery\nTarget player discards a card.\n--- test.scenario\ngame: magic\nscenario: One\n';

describe('code actions', () => {
  it("applies a diagnostic's own fix", () => {
    const card = check('First {1}\nArtifact\n\nRuin {B}\nSorcery\nDestroy target crea‸tre.');
    assert.match(card.fix(/creature/)['test.cards'], /Destroy target creature\.$/);
    assert.deepEqual(card.problems(), []);
  });

  it('adds @skip under an unsupported ability, with its indentation and line ending', () => {
    const file = check(
      'game: magic\r\ncards:\r\n  Cub {G}\r\n  Creature\r\n  Juggle th‸ree moons.\r\n  2/2\r\nscenario: A\r\n',
    );
    assert.match(file.fix(/@skip/)['test.scenario'], /moons\.\r\n {2}@skip\r\n {2}2\/2/);
  });

  it('adds @skip to the card from a scenario that cannot use it', () => {
    const project = check(
      '--- a.cards\nCub {G}\nCreature\nJuggle three moons.\n2/2\n--- a.scenario\nscenario: A\n  your hand: [C‸ub]',
    );
    assert.equal(project.fix(/@skip/)['a.cards'], 'Cub {G}\nCreature\nJuggle three moons.\n@skip\n2/2\n');
  });

  it('creates a missing card in the scenario file or beside it', () => {
    for (const where of [/in this file/, /in set\.cards/]) {
      for (const name of ['Fern Elk', 'Ebb // Flow', '苔の熊']) {
        const project = check(`${ROT}  your hand: [‸${name}]\n`);
        project.fix(where);
        assert.deepEqual(project.problems(), []);
      }
    }
  });

  it('creates a Duel Masters card in an existing cards: block', () => {
    const file = check(
      'game: duel-masters\ncards:\n  壁 光文明 (2)\n  クリーチャー：ガーディアン 2000\nscenario: A\n  your hand: 《森の‸主》, 《壁》',
    );
    file.fix(/in this file/);
    assert.deepEqual(file.problems(), []);
  });

  it('offers one fix for each answer to an open question', () => {
    const project = check(
      `${ROT}  your hand: [Rot]\n  opponent's hand: [Island], [Swamp]\n  you cast [Rot] targeting opponent\n  res‸olve\n`,
    );
    assert.equal(project.actions().filter((title) => /Island|Swamp/.test(title)).length, 2);
    assert.match(project.fix(/Swamp/)['test.scenario'], /resolve\n {4}opponent chooses \[Swamp\]\n/);
    assert.deepEqual(project.problems(), []);
  });

  it('accepts the actual value', () => {
    const project = check(`${ROT}  expect you have 1‸9 life\n`);
    assert.match(project.fix(/20|actual/)['test.scenario'], /expect you have 20 life/);
  });

  it('writes the expectations of a step', () => {
    const project = check(
      `${ROT}  your hand: [Rot]\n  opponent's hand: [Island]\n  you cast [Rot] targeting opponent\n  res‸olve\n`,
    );
    assert.match(project.fix(/Write expectations/)['test.scenario'], /expect \[Island\] is in opponent's graveyard/);
    assert.deepEqual(project.problems(), []);
  });
});
