import assert from 'node:assert/strict';
import { render } from '../../src/text/message';
import { attempt, play } from '../support/play';

export const MAGIC = `game: magic

Ox {1}{G}
Creature — Ox
2/2

Kite {1}{U}
Creature — Bird
Flying
1/1

Banner {2}{W}
Enchantment
Creatures you control get +1/+1.

Rally {G}
Instant
Creatures you control get +2/+2 until end of turn.

Zap {R}
Instant
Zap deals 1 damage to any target.

Blaze Up {X}{R}
Sorcery
Blaze Up deals X damage to any target.

Tithe {B}
Sorcery
Target player discards a card.

Tithe Twice {B}
Sorcery
Target player discards two cards.

Purge {B}
Sorcery
Target player sacrifices a creature, then discards a card.

Flock {W}
Sorcery
Create two 1/1 white Bird creature tokens with flying.

Crossroads {W}
Instant
Choose one —
• You gain 3 life.
• Draw a card.

Seer {U}
Creature — Wizard
When Seer enters, you may draw a card.
1/1

Medic {W}
Creature — Cleric
Whenever another creature enters, you gain 1 life.
{T}: You gain 2 life.
1/1

Herald {W}
Creature — Cleric
Whenever another creature enters, draw a card.
1/1

Censor {W}
Creature — Wizard
As Censor enters, choose a nonland card name.
Spells with the chosen name can't be cast.
1/1

Toll {W}
Enchantment
Noncreature spells cost {1} more to cast.

Wilt {B}
Instant
Target creature gets -3/-3 until end of turn.
//
Bloom {G}
Instant
Target player gains 4 life.
Fuse

Riddle {U}
Creature — Sphinx
Riddle ponders the ineffable.
1/1

Half Riddle {U}
Creature — Sphinx
Half Riddle ponders the ineffable.
@skip
1/1
`;

export const DUEL_MASTERS = `game: duel-masters

戦士 火文明 (2)
クリーチャー：ヒューマノイド 2000

番人 光文明 (2)
クリーチャー：ガーディアン 3000
ブロッカー

斥候 水文明 (3)
クリーチャー：リキッド・ピープル 1000
このクリーチャーが攻撃する時、カードを1枚引く。

王 火文明 (5)
進化クリーチャー：ヒューマノイド 6000
進化－自分のヒューマノイド1体の上に置く。

突撃 火文明 (1)
呪文
このターン、自分のクリーチャーはすべて「スピードアタッカー」を得る。

罠 水文明 (2)
呪文
S・トリガー
カードを1枚引く。
`;

/** Lines are parted by ` | `, and `>` puts one under the action above it. */
export function scenario(lines: string, game = 'magic'): string {
  const body = lines.split(' | ').map((line) => `  ${line.replace(/^> /, '  ')}`);
  return `game: ${game}\nscenario: Test\n${body.join('\n')}\n`;
}

const optionsFor = (text: string) => ({ cards: text.includes('duel-masters') ? DUEL_MASTERS : MAGIC });

export const run = (text: string) => attempt(text, optionsFor(text));
export const passes = (text: string) => play(text, optionsFor(text));

/** The scenario's only error, which has that code and marks that text. */
export function errorIn(text: string, code: string, marked?: string) {
  const errors = run(text).diagnostics.filter(({ severity }) => severity === 'error');
  assert.deepEqual(
    errors.map((it) => it.code),
    [code],
    errors.map((it) => render(it.message, 'en')).join('\n'),
  );
  const [error] = errors;
  if (marked) assert.equal(text.slice(error.span.start, error.span.end), marked);
  const fixed = (error.fixes ?? []).map(
    ({ edits: [{ span, text: put }] }) => text.slice(0, span.start) + put + text.slice(span.end),
  );
  return { message: render(error.message, 'en'), hint: render(error.hint, 'en'), fixed, error };
}
