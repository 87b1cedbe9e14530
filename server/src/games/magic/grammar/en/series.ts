import { map, oneOf, type Parser, phrase, some, words } from '../../../../parsing/combinators';

/** "A and B" or "A, B, and C". `conjunction` is a pattern. */
export function several<T>(item: Parser<T>, conjunction: string): Parser<T[]> {
  const last = words({ [conjunction]: false, [`, ${conjunction}`]: true });
  return phrase`${some(item, ',')}${last}${item}`.to((first, comma, final) =>
    comma && first.length < 2 ? undefined : [...first, final],
  );
}

/** One item, or `several`. */
export function series<T>(item: Parser<T>, conjunction: string): Parser<T[]> {
  return oneOf(
    map(item, (one): T[] => [one]),
    several(item, conjunction),
  );
}
