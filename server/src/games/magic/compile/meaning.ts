import { normalForm } from '../../../model/nodes';
import { type Ability, isKeywordAbility } from '../model/abilities';
import type { MagicCard } from '../model/card';

const UNORDERED: readonly string[] = ['supertypes', 'types', 'subtypes'];

/** Instructions resolve in their order, static abilities apply in theirs, and scenarios number activated ones. */
function isOrdered({ kind }: Ability): boolean {
  return kind !== 'keyword';
}

function inOrder(abilities: readonly Ability[]): unknown[] {
  const keywords = abilities.filter((it) => !isOrdered(it) && !isKeywordAbility(it, 'fuse'));
  const { sorted } = normalForm({ sorted: keywords }, (field) => field === 'sorted') as { sorted: unknown[] };
  return [...sorted, ...abilities.filter(isOrdered)];
}

/** The card as plain JSON that is equal for two cards that play alike. Fuse belongs to the card as a whole. */
export function meaningOf({ layout, faces }: MagicCard): unknown {
  const fuse = faces.some((face) => face.abilities.some((ability) => isKeywordAbility(ability, 'fuse')));
  const nameless = faces.map(({ name: _, abilities, ...face }) => ({ ...face, abilities: inOrder(abilities) }));
  return normalForm({ layout, fuse: fuse || undefined, faces: nameless }, (field) => UNORDERED.includes(field));
}
