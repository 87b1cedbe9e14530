import type { GameId } from '../../server/src/model/cardSource';
import type { Language } from '../../server/src/text/message';

type Fields = Record<string, string | undefined>;

export function rowText(row: object, game: GameId, language: Language): string {
  const card = row as { card_faces?: object[]; faces?: object[]; layout?: string };
  const faces = (card.card_faces ?? card.faces ?? [card]).map((face) => {
    const f = face as Fields;
    const lists = face as Record<string, string[] | undefined>;
    const ja = language === 'ja';
    if (game === 'duel-masters') {
      const races = lists.races?.join('/');
      return [
        `${f.name} ${lists.civilizations?.join('/') || '無色'}${ja && lists.civilizations?.length ? '文明' : ''} (${f.cost ?? 'コスト無し'})`,
        `${f.type}${races ? `: ${races}` : ''} ${f.power ?? ''}`,
        f.text,
      ];
    }
    const colors: Fields = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' };
    return [
      `${(ja && f.printed_name) || f.name} ${f.mana_cost ?? ''}`,
      (ja && f.printed_type_line) || f.type_line,
      ja ? f.printed_text : f.oracle_text,
      f.power ? `${f.power}/${f.toughness}` : f.loyalty ? `Loyalty: ${f.loyalty}` : '',
      lists.color_indicator ? `@color ${lists.color_indicator.map((c) => colors[c]).join(', ')}` : '',
    ];
  });
  const layout = ({ flip: 'flip', modal_dfc: 'modal', transform: 'transform' } as Fields)[card.layout ?? ''];
  return [faces.map((lines) => lines.join('\n')).join('\n//\n'), layout ? `@layout ${layout}` : '']
    .join('\n')
    .replace(/\s*\n\s*/g, '\n')
    .trim();
}
