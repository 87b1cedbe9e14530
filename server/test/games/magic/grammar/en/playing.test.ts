import { play } from '../../../../support/play';

/** Plays one scenario with a card of the given type and text, called Subject, beside a few plain ones. */
function scenario(type: string, text: string, steps: string): void {
  const cards = [
    'game: magic',
    `Subject {1}\n${type}\n${text}${type.startsWith('Creature') ? '\n1/9' : ''}`,
    'Wall {1}\nCreature — Wall\n0/4',
    'Ox {1}\nCreature — Ox\n1/1',
    'Herald {1}\nCreature — Human\nWhen Herald enters, you gain 3 life.\n1/1',
    'Study {U}\nInstant\nTarget player draws three cards.',
    'Raise {B}\nInstant\nReturn target creature card from your graveyard to the battlefield.',
  ].join('\n\n');
  play(`game: magic\nscenario: test\n${steps.trim().replace(/^ {6}/gm, '').replace(/^/gm, '  ')}\n`, { cards });
}

describe('English Magic text in play', () => {
  it('603.7c: a delayed verb remembers the other creature of its trigger', () => {
    scenario(
      'Creature — Basilisk',
      'Whenever Subject becomes blocked by a creature, destroy that creature at end of combat.',
      `
      your battlefield: [Subject]
      opponent's battlefield: [Wall]
      you attack with [Subject]
      opponent blocks [Subject] with [Wall]
      end turn
      expect opponent's graveyard has 1 card`,
    );
  });

  it('121.2b: a limit on draws stops the later ones', () => {
    scenario(
      'Artifact',
      "Each opponent can't draw more than one card each turn.",
      `
      your battlefield: [Subject]
      your hand: [Study]
      you cast [Study] targeting opponent
      resolve
      expect opponent's hand has 1 card`,
    );
  });

  it('611.3a: a ban on "each player who" looks at each player apart', () => {
    scenario(
      'Artifact',
      "Each player who has cast a nonartifact spell this turn can't cast additional nonartifact spells.",
      `
      your battlefield: [Subject]
      your hand: [Study] as first, [Study] as second
      opponent's hand: [Study] as theirs
      you cast first targeting opponent
      resolve
      expect you can't cast second
      expect opponent can cast theirs`,
    );
  });

  it('614.1a: a creature that was not cast is exiled instead of entering', () => {
    scenario(
      'Enchantment',
      "If a nontoken creature would enter and it wasn't cast, exile it instead.",
      `
      your battlefield: [Subject]
      your graveyard: [Ox] as raised
      your hand: [Raise], [Ox] as summoned
      you cast [Raise] targeting raised
      resolve
      expect raised is in your exile
      you cast summoned
      resolve
      expect summoned is on your battlefield`,
    );
  });

  it('603.2: entering can be kept from triggering anything', () => {
    scenario(
      'Artifact',
      "Creatures entering don't cause abilities to trigger.",
      `
      your battlefield: [Subject]
      your hand: [Herald]
      you cast [Herald]
      resolve
      expect [Herald] did not trigger`,
    );
  });

  it('400.7h: "that spell" follows a card that the ability has cast', () => {
    scenario(
      'Sorcery',
      'You may cast target instant card from your graveyard without paying its mana cost. If that spell would be put into your graveyard this turn, exile it instead.',
      `
      your hand: [Subject]
      your graveyard: [Study]
      you cast [Subject] targeting [Study]
      resolve
        you choose [Study]
        you choose you
      expect [Study] is in your exile`,
    );
  });

  it('205.1b: an artifact creature that loses its other types keeps none', () => {
    scenario(
      'Enchantment',
      'Each creature is a Golem artifact creature, has reach, and loses all other abilities, card types, and creature types.',
      `
      your battlefield: [Subject], [Herald]
      expect [Herald] is an artifact
      expect [Herald] is a Golem
      expect [Herald] is not a Human
      expect [Herald] has reach`,
    );
  });

  it('205.1b: one effect can add two kinds of type', () => {
    scenario(
      'Enchantment',
      'All Humans are 2/2 green Elf creatures and Forest lands in addition to their other types.',
      `
      your battlefield: [Subject], [Herald]
      expect [Herald] is a Forest
      expect [Herald] is an Elf
      expect [Herald] is 2/2`,
    );
  });

  it('707.2: "each other creature" leaves out the target that they copy', () => {
    scenario(
      'Instant',
      'Each other creature becomes a copy of target creature until end of turn.',
      `
      your battlefield: [Ox] as ox, [Herald] as herald
      your hand: [Subject]
      you cast [Subject] targeting ox
      resolve
      expect herald is an Ox
      expect ox is not affected by [Subject]`,
    );
  });
});
