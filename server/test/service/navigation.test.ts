import assert from 'node:assert/strict';
import { check, text } from './check';

const PROJECT = text(`
  --- set.cards
  keyword Muster N: When this creature enters, you gain N life.

  Ada, Moss Warden {G}
  Legendary Creature — Elf
  Muster 2
  {G}: Ada gets +1/+1 until end of turn.
  When Ada, Moss Warden dies, draw a card.
  1/1

  Ebb {U}
  Instant
  Draw a card.
  //
  Flow {W}
  Instant
  Target creature gains muster 1 until end of turn.
  Fuse
  --- test.scenario
  game: magic
  set-up:
    your battlefield: [Ada, Moss Warden] as ada
  scenario: One
    your hand: [Ebb // Flow] as spell
    you cast [flow] targeting ada
    expect spell is on the stack
  scenario: Two
    your hand: [Ebb+Flow] as spell
    expect ada is 1/1
`);

/** The project with the cursor in the first `words` after `after`. */
function at(words: string, after = '') {
  const offset = PROJECT.indexOf(words, PROJECT.indexOf(after)) + 1;
  return check(`${PROJECT.slice(0, offset)}‸${PROJECT.slice(offset)}`);
}

describe('definition', () => {
  it('goes from a name to the face that it names', () => {
    assert.equal(at('Flow', 'your hand').definition(), 'set.cards: «Flow» {W}');
    assert.equal(at('Ada gets').definition(), 'set.cards: «Ada, Moss Warden» {G}');
  });

  it('goes from a label to where it is given, in the set-up too', () => {
    assert.equal(at('ada is').definition(), 'test.scenario: your battlefield: [Ada, Moss Warden] as «ada»');
  });

  it('goes from a keyword to its line or its reminder text', () => {
    assert.match(at('muster 1').definition()!, /keyword «Muster» N/);
    const reminded = "Imp {B}\nCreature\nGloom (This creature can't block.)\n1/1\n\nElk {B}\nCreature\nGlo‸om\n1/1";
    assert.equal(check(reminded).definition(), "test.cards: «Gloom» (This creature can't block.)");
  });

  it('goes to a cards: block, to a basic land and into the library', () => {
    assert.equal(
      check('cards:\n  Ox {1}\n  Artifact\nscenario: A\n  your hand: [O‸x]').definition(),
      'test.scenario: «Ox» {1}',
    );
    assert.equal(check('game: magic\nscenario: A\n  your hand: [For‸est]').definition(), 'basic-lands.cards: «Forest»');
    const inLibrary = check("game: magic\nscenario: A\n  your hand: [Ogre's (Big) A‸xe]");
    inLibrary.workspace.setLibrary({
      cardText: () => "game: magic\n\nOgre's (Big) Axe {1}\nArtifact\n",
      names: () => [],
    });
    assert.equal(inLibrary.definition(), "Ogre's (Big) Axe.cards: «Ogre's (Big) Axe» {1}");
    assert.match(inLibrary.rename('Other'), /cannot be renamed/);
    const asVsCodeSpellsIt = 'cardwright-library:/magic/Ogre%27s%20%28Big%29%20Axe.cards';
    assert.match(inLibrary.workspace.document(asVsCodeSpellsIt)!.text, /Artifact/);
  });
});

describe('references', () => {
  it('finds a face alone and inside a whole name', () => {
    assert.deepEqual(at('Flow').references(), [
      'set.cards: «Flow» {W}',
      'test.scenario: your hand: [Ebb // «Flow»] as spell',
      'test.scenario: you cast [«flow»] targeting ada',
      'test.scenario: your hand: [Ebb+«Flow»] as spell',
    ]);
  });

  it("keeps a label to its scenario, and a set-up's label to the whole file", () => {
    assert.equal(at('spell is').references().length, 2);
    assert.equal(at('ada is').references().length, 3);
  });

  it('leaves out a nearer card of the same name', () => {
    const files =
      '--- a/x.cards\nO‸x {1}\nArtifact\n--- b/x.cards\nOx {2}\nArtifact\n--- b/t.scenario\nscenario: A\n  your hand: [Ox]';
    assert.deepEqual(check(files).references(), ['x.cards: «Ox» {1}']);
  });
});

describe('rename', () => {
  it('renames a card in its own text, its short name and the scenarios', () => {
    const project = at('Ada,');
    const files = project.rename('Bea, Fern Keeper');
    assert.match(files['set.cards'], /^Bea, Fern Keeper \{G\}[\s\S]*: Bea gets[\s\S]*When Bea, Fern Keeper dies/m);
    assert.match(files['test.scenario'], /\[Bea, Fern Keeper\] as ada/);
    assert.deepEqual(project.problems(), []);
  });

  it('leaves a verb that is spelled like the name', () => {
    const files = check('Ex‸ile {W}\nInstant\nExile target creature. Exile deals 2 damage to you.').rename('Banish');
    assert.equal(files['test.cards'], 'Banish {W}\nInstant\nExile target creature. Banish deals 2 damage to you.');
  });

  it('renames a card where other cards name it', () => {
    const cards =
      'O‸x {1}\nArtifact\n\n雄牛 {1}\nアーティファクト\n@translates [Ox]\n\nCall {G}\nSorcery\nDestroy target artifact named Ox.';
    assert.equal(check(cards).rename('Yak')['test.cards'], cards.replace('‸', '').replaceAll('Ox', 'Yak'));
  });

  it('renames a keyword, in lower case inside a sentence', () => {
    const project = at('Muster 2');
    assert.match(project.rename('Gather')['set.cards'], /keyword Gather N[\s\S]*\nGather 2[\s\S]*gains gather 1/);
    assert.deepEqual(project.problems(), []);
  });

  it('renames a label', () => {
    const project = at('ada is');
    assert.equal(project.rename('warden')['test.scenario'].match(/warden/g).length, 3);
    assert.deepEqual(project.problems(), []);
  });

  it('refuses a name that is taken or would not be read', () => {
    assert.match(at('Ebb').rename('Ada, Moss Warden'), /already in use/);
    assert.match(at('Ebb').rename('A {1}'), /would not be read/);
    assert.match(at('Ebb').rename(' '), /would not be read/);
    assert.match(at('ada is').rename('spell'), /already in use/);
    assert.match(at('ada is').rename('two words'), /cannot be a label/);
    assert.match(at('ada is').rename('opponent'), /cannot be a label/);
    assert.match(at('Muster 2').rename('Flying'), /already in use/);
  });
});
