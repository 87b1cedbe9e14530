import type { GameId, OwnKeyword } from '../model/cardSource';
import { type Mapped, normalise, sliceMapped, sourceSpan } from '../text/normalise';
import type { Span } from '../text/span';
import { KEYWORD_LINE } from './layout/lineKinds';

/** Where a keyword of the writer's own is defined: on a `keyword` line, or by a card's reminder text. */
export interface KeywordDefinition {
  readonly keyword: OwnKeyword;
  /** Absent on a `keyword` line that nothing has given a game. */
  readonly game: GameId | undefined;
  readonly fileId: string;
  /** Of the name, in that file. */
  readonly span: Span;
  readonly text: Mapped;
}

export function readKeywordLine(
  line: string,
  offset: number,
  game: GameId | undefined,
  fileId: string,
): KeywordDefinition | undefined {
  const mapped = normalise(line, offset);
  const match = KEYWORD_LINE.exec(mapped.text);
  const { name, text } = match?.indices?.groups ?? {};
  if (!name || !text) return undefined;
  const parameter = match?.groups?.parameter?.toUpperCase() as OwnKeyword['parameter'];
  const definition = sliceMapped(mapped, ...text);
  return {
    keyword: { name: mapped.text.slice(...name), parameter, text: definition.text },
    game,
    fileId,
    span: sourceSpan(mapped, ...name),
    text: definition,
  };
}
