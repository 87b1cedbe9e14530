import { type Mapped, sourceSpan } from '../../../text/normalise';
import type { Piece, Span } from '../../../text/span';

/** Words of the game that are written like races and are none. */
const NO_RACE =
  /クリー|リーチャ|カード|シールド|ゾーン|ターン|プレイ|パワー|コスト|ブロッ|ブレイ|タップ|トリガー|バトル|クロス|リンク|ソウル|マナ|ゲーム|エレメント|タマシード|ドラグハート|サイキック|フィールド|オーラ|ドロー|ジャンケン|ツインパクト|\b(?:Creature|Card|Spell|Shield|Blocker|Breaker|Zone|Gear|Turn|The|This|When|If|You|Each)/;

/** A race needs no declaration, so a word that looks like one where the reading stopped is tried as one. */
export function unknownRaceAt(text: Mapped, stop: Span): Piece | undefined {
  for (const match of text.text.matchAll(/[ァ-ヺ][ァ-ヺー・]+[ァ-ヺー]|(?<=\w )[A-Z][a-z]+(?: [A-Z][a-z]+)*/g)) {
    const word = match[0].replace(/・(?:クリーチャー|カード)$/, '');
    const span = sourceSpan(text, match.index, match.index + word.length);
    if (span.start <= stop.start && stop.start < span.end)
      return NO_RACE.test(word) ? undefined : { text: word.replace(/(?<=[a-z]{2}[^s])s$/, ''), span };
  }
  return undefined;
}
