import { basicLands } from '../../cards/basicLands';
import type { CardEntry } from '../../cards/cardFile';
import type { Viewpoint } from '../../cards/project';
import { defineMessages, render } from '../../text/message';
import type { Workspace } from '../workspace';
import { type Completion, type Cursor, searchKey } from './completionItem';

const say = defineMessages({ library: { en: 'Library', ja: 'ライブラリ' } });

const MOST = 100;
const CLOSERS: Readonly<Record<string, string>> = { '[[': ']]', '[': ']', '《': '》', '［': '］' };

interface Name {
  readonly name: string;
  readonly key: string;
}

const known = new WeakMap<object, readonly Name[]>();

function indexed(owner: object, names: () => readonly string[]): readonly Name[] {
  const list = known.get(owner) ?? names().map((name) => ({ name, key: searchKey(name) }));
  known.set(owner, list);
  return list;
}

function namesOf({ card }: CardEntry): readonly Name[] {
  const { name, faces } = card.source;
  return indexed(card, () => (faces.length > 1 ? [name, ...faces.map((face) => face.name.text)] : [name]));
}

/** The names that hold what was typed: those that start with it first, and the nearest cards before the library's. */
export function cardNames(workspace: Workspace, typed: string, from: Viewpoint): { name: string; detail: string }[] {
  const { project, language } = workspace;
  const key = searchKey(typed);
  const [starting, holding] = [new Map<string, string>(), new Map<string, string>()];
  const consider = (names: readonly Name[], detail: () => string): void => {
    for (const { name, key: own } of names) {
      const at = own.indexOf(key);
      const found = at === 0 ? starting : holding;
      if (at >= 0 && found.size < MOST && name !== '' && !found.has(name)) found.set(name, detail());
    }
  };
  const folder = from.fileId.slice(0, from.fileId.lastIndexOf('/') + 1);
  const files = project.files().sort((a, b) => Number(b.id.startsWith(folder)) - Number(a.id.startsWith(folder)));
  for (const file of [...(from.local ?? []), ...files, basicLands()]) {
    for (const entry of file.entries) {
      if (entry.card.game === from.game)
        consider(namesOf(entry), () => entry.card.source.faces[0]?.typeLine?.text ?? '');
    }
  }
  const library = project.library?.names(from.game) ?? [];
  consider(
    indexed(library, () => library),
    () => render(say.library(), language),
  );
  return [...starting, ...holding].slice(0, MOST).map(([name, detail]) => ({ name, detail }));
}

/** `undefined` unless the cursor is inside the brackets of a card's name. */
export function cardNameCompletions(workspace: Workspace, cursor: Cursor, from: Viewpoint): Completion[] | undefined {
  const [, opener = '', typed] = /(\[\[|[[《［])([^[\]《》［］]*)$/.exec(cursor.before) ?? [];
  if (typed === undefined) return undefined;
  const rest = /^[^[《［]*?(?=[\]》］])/.exec(cursor.after)?.[0];
  const span = { start: cursor.offset - typed.length, end: cursor.offset + (rest?.length ?? 0) };
  const closer = rest === undefined ? (CLOSERS[opener] ?? '') : '';
  return cardNames(workspace, typed, from).map(({ name, detail }) => ({
    label: name,
    kind: 'card',
    span,
    parts: [name + closer],
    detail,
  }));
}
