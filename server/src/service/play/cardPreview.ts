import type { CardEntry } from '../../cards/cardFile';
import { COLOR_NAMES } from '../../formats/cardRecord';
import { bracedCost, colorLetters } from '../../formats/manaCost';
import { GAMES } from '../../games/games';
import type { AbilitySource, FaceSource, GameId } from '../../model/cardSource';
import { render } from '../../text/message';
import { normaliseText } from '../../text/normalise';
import { overlaps, type Span, shift } from '../../text/span';
import type { Document, Location } from '../document';
import { clauseReports } from '../hover/clauseReports';
import type { Workspace } from '../workspace';
import { isFuse } from './simulations';
import type { CardPreview, PreviewAbility } from './views';

/** Read from the face as written, so that a card that does not compile yet has its frame too. */
function colorsOf(face: FaceSource, game: GameId): string[] {
  const written = face.civilizations?.text ?? face.notes.find(({ word }) => word === 'color')?.value.text;
  if (written === undefined) return colorLetters(face.cost?.text ?? '').flatMap((letter) => COLOR_NAMES[letter] ?? []);
  const words = normaliseText(written).split(/文明|[\s/・,、]+/);
  return words.flatMap((word) => GAMES[game].rules.colorNamed(word) ?? []);
}

/** `start` is where the card stands in the document. */
export function cardPreview(workspace: Workspace, document: Document, entry: CardEntry, start: number): CardPreview {
  const { source, game, text } = entry.card;
  const { status, diagnostics, unsupported } = workspace.project.compile(entry);
  const clauses = clauseReports(workspace, entry);
  const place = (span: Span): Location => document.location(shift(span, start));
  const abilityOf = ({ span, skip }: AbilitySource): PreviewAbility => ({
    text: text.slice(span.start, span.end),
    understood: !skip && !unsupported.some((unread) => overlaps(unread, span)),
    scopes: clauses.flatMap((clause) => (clause.scope && overlaps(clause.span, span) ? [clause.scope] : [])),
    source: place(span),
  });
  const [left, right] = source.faces.map((face) => face.abilities.filter(isFuse));
  return {
    kind: 'card',
    name: source.name,
    status,
    faces: source.faces.map((face) => ({
      name: face.name.text,
      cost: bracedCost(face.cost?.text ?? ''),
      colors: colorsOf(face, game),
      typeLine: face.typeLine?.text ?? '',
      abilities: face.abilities.filter((ability) => !right || !isFuse(ability)).map(abilityOf),
      flavor: face.notes.find(({ word }) => word === 'flavor')?.value.text ?? '',
      stats: face.stats?.text ?? '',
    })),
    shared: [...source.sharedAbilities, ...(right ? [...right, ...(left ?? [])].slice(0, 1) : [])].map(abilityOf),
    problems: diagnostics
      .filter(({ severity }) => severity === 'error' || severity === 'warning')
      .map(({ message, span }) => ({ message: render(message, workspace.language), source: place(span) })),
  };
}
