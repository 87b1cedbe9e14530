import { map, nothing, oneOf, type Parser, phrase, token } from '../../../../parsing/combinators';

const HERE_OR_NOWHERE = map(nothing(true), () => undefined);

/**
 * Japanese shows what a phrase is only at its end, so the reader would try every kind of phrase at every word. This
 * tries one only if a word that it needs comes later in the sentence. An unfinished sentence may yet get that word.
 */
export function ahead<T>(needed: string, parser: Parser<T>): Parser<T> {
  let search: RegExp | undefined;
  const gate = token(({ text }, at) => {
    search ??= new RegExp(`[^。「『"]*(?:${needed}|[「『"]|$)`, 'y');
    search.lastIndex = at;
    return search.test(text) ? [{ end: at, value: true }] : [];
  });
  // The option that never matches tells completion that the gate reads no text.
  return phrase`${oneOf(gate, HERE_OR_NOWHERE)}${parser}`.to((_, value) => value);
}
