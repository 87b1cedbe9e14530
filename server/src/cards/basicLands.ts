import { CardFile } from './cardFile';

const LANDS = [
  ['Plains', '平地'],
  ['Island', '島'],
  ['Swamp', '沼'],
  ['Mountain', '山'],
  ['Forest', '森'],
] as const;

export const BASIC_LANDS_ID = 'cardwright-library:/basic-lands.cards';

let file: CardFile | undefined;

/** Magic's basic lands, which every project has. */
export function basicLands(): CardFile {
  file ??= new CardFile(
    BASIC_LANDS_ID,
    [
      'game: magic',
      ...LANDS.flatMap(([english, japanese]) => [
        `${english}\nBasic Land — ${english}`,
        `${japanese}\n基本土地 ― ${japanese}`,
        `Snow-Covered ${english}\nBasic Snow Land — ${english}`,
      ]),
      'Wastes\nBasic Land\n{T}: Add {C}.\n',
    ].join('\n\n'),
  );
  return file;
}
