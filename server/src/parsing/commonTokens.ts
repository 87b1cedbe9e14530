import type { OwnKeyword } from '../model/cardSource';
import { type Parser, pattern, type Reading, token } from './combinators';
import { fold } from './fold';

/** A whole number in digits. */
export const digits: Parser<number> = pattern(/\d{1,9}(?!\d)/, (match) => Number(match[0]), {
  samples: ['2'],
  initials: '0123456789',
});

/** The card's own name, in any of the forms that the context lists. */
export const ownName: Parser<true> = token(({ text, context }, at) => {
  const found: Reading<true>[] = [];
  for (const name of context.ownNames)
    if (text.startsWith(name, at)) found.push({ end: at + name.length, value: true });
  return found;
});

/** A subtype or race that only the project has, as its type line spells it. `forms` adds plurals and the like. */
export function ownSubtype(forms: (subtype: string) => readonly string[] = (subtype) => [subtype]): Parser<string> {
  return token(({ text, context }, at) =>
    context.ownWords.subtypes.flatMap((subtype) =>
      forms(subtype)
        .map(fold)
        .filter((form) => text.startsWith(form, at))
        .map((form) => ({ end: at + form.length, value: subtype })),
    ),
  );
}

export interface OwnKeywordUse<T> {
  readonly name: string;
  /** Its definition, as `definition` read it. */
  readonly value: T;
}

const PARAMETERS = { N: /[ -]?(\d{1,9})/y, COST: /[ -]?((?:\{[^{}]+\})+|\d{1,9})/y } as const;

/**
 * A keyword of the writer's own, with its number or cost. `spellings` gives the ways to write the filled-in definition
 * that are worth trying, since English wants "draw two cards" but "gain 2 life".
 */
export function ownKeyword<T>(
  definition: Parser<T>,
  spellings: (text: string) => readonly string[] = (text) => [text],
): Parser<OwnKeywordUse<T>> {
  return token((input, at) =>
    input.context.ownWords.keywords.length === 0
      ? []
      : input.context.ownWords.keywords.flatMap((keyword): Reading<OwnKeywordUse<T>>[] => {
          const use = fillIn(keyword, input.text, at);
          if (!use) return [];
          return spellings(use.value)
            .flatMap((text) => input.readInstead(definition, text, input.span(at, use.end)))
            .map((value) => ({ end: use.end, value: { name: keyword.name, value } }));
        }),
  );
}

function fillIn(keyword: OwnKeyword, text: string, at: number): Reading<string> | undefined {
  const name = fold(keyword.name);
  if (!text.startsWith(name, at)) return undefined;
  if (!keyword.parameter) return { end: at + name.length, value: keyword.text };
  const parameter = PARAMETERS[keyword.parameter];
  parameter.lastIndex = at + name.length;
  const argument = parameter.exec(text)?.[1];
  if (argument === undefined) return undefined;
  const placeholder = new RegExp(`(?<![A-Za-z・])${keyword.parameter}(?![A-Za-z・])`, 'g');
  return { end: parameter.lastIndex, value: keyword.text.replace(placeholder, () => argument) };
}
