import { play } from '../../../../support/play';

const SOLDIERS = `Plain Soldier Fire (2)
Creature: Human 2000

Plain Wall Light (2)
Creature: Guardian 3000
Blocker`;

/** Plays a scenario in which [Subject] is a made-up card with this text. */
function playWith(typeLine: string, text: string, steps: string): void {
  const cards = `game: duel-masters\n\n${SOLDIERS}\n\nSubject Fire (1)\n${typeLine}\n${text}\n`;
  play(`game: duel-masters\n\nscenario: test\n${steps}\n`, { cards });
}

describe('English Duel Masters cards in play', () => {
  it('ends "that turn" with the extra turn', () =>
    playWith(
      'Spell',
      'Take an extra turn after this one. At the end of that turn, destroy all your creatures.',
      `  your hand: [Subject]
  your battle zone: [Plain Soldier] as soldier
  you cast [Subject]
  end turn
  expect soldier is in your battle zone
  end turn
  expect soldier is in your graveyard`,
    ));

  it('leaves a later arrival out of "those creatures" (110.2e)', () =>
    playWith(
      'Spell',
      'Each of your creatures gets +1000 power this turn. Whenever any of those creatures is destroyed this turn, add the top card of your deck to your shields.\nPut a creature from your graveyard into the battle zone.\nDestroy all your creatures.',
      `  your hand: [Subject]
  your shields: [Plain Wall]
  your battle zone: [Plain Soldier]
  your graveyard: [Plain Soldier]
  you cast [Subject]
  expect your shields has 2 cards`,
    ));

  it('draws as many cards as were counted and shuffled away', () =>
    playWith(
      'Spell',
      'Count the cards in your hand, shuffle those cards into your deck, then draw that many cards.',
      `  your hand: [Subject], 3x [Plain Soldier]
  you cast [Subject]
  expect your hand has 3 cards`,
    ));

  it('draws up to a number of cards in hand, and never fewer than none', () =>
    playWith(
      'Spell',
      'Draw until you have 3 cards in your hand.\nDraw until you have 2 cards in your hand.',
      `  your hand: [Subject], [Plain Soldier]
  you cast [Subject]
  expect your hand has 3 cards`,
    ));

  it('breaks a shield when blocked only if the player was attacked', () =>
    playWith(
      'Creature: Human 9000',
      'Whenever this creature is attacking your opponent and becomes blocked, it breaks one of his shields.',
      `  your battle zone: [Subject] as first, [Subject] as second
  opponent's battle zone: [Plain Wall] as left, [Plain Wall] as right, [Plain Soldier] as prey (tapped)
  opponent's shields: 2x [Plain Soldier]
  you attack prey with first
    opponent blocks with left
  expect opponent's shields has 2 cards
  you attack opponent with second
    opponent blocks with right
  expect opponent's shields has 1 card`,
    ));

  it("taps the opponent's cards as they enter his mana zone", () =>
    playWith(
      'Creature: Human 1000',
      "Your opponent's cards are put into his mana zone tapped.",
      `  your battle zone: [Subject]
  your hand: [Plain Soldier] as mine
  opponent's hand: [Plain Soldier] as theirs
  you charge mine
  expect mine is not tapped
  end turn
  opponent charges theirs
  expect theirs is tapped`,
    ));
});
