import { normaliseText } from '../text/normalise';
import { COLOR_NAMES } from './cardRecord';

const SYMBOL = /\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]|\d{1,9}?(?=2\/)|[2A-Z](?:\/[A-Z]){1,2}|\d{1,9}|[A-Z]/g;

/** The symbols of `2WW`, `{2}{w}`, `(2)(W/U)` or `1W/U`, without braces; nothing if it is none of these. */
function symbolsOf(cost: string): string[] | undefined {
  const text = cost.length > 200 ? '?' : normaliseText(cost).toUpperCase();
  if (text.replace(SYMBOL, '').trim() !== '') return undefined;
  return (text.match(SYMBOL) ?? []).map((symbol) => symbol.replace(/^[{([]|[})\]]$/g, ''));
}

/** `{2}{W}{W}`. What is no cost stays as it is, for the card's check to point at. */
export function bracedCost(cost: string): string {
  // Magic Set Editor writes Phyrexian mana as H/W.
  const symbols = symbolsOf(cost)?.map((symbol) => `{${symbol.replace(/^[HP]\/(.+)|^(.+)\/H$/, '$1$2/P')}}`);
  return symbols?.join('') ?? cost;
}

/** `2W{W/U}`, as Cockatrice has it. */
export function bareCost(cost: string): string {
  const braced = bracedCost(cost);
  const bare = braced.replace(/\{(\d+|[A-Z])\}/g, '$1');
  return bracedCost(bare) === braced ? bare : braced;
}

/** 202.3. */
export function manaValueOf(cost: string): number {
  const values = symbolsOf(cost)?.map((symbol) => (/^[XYZ]$/.test(symbol) ? 0 : Number(/^\d+/.exec(symbol)?.[0] ?? 1)));
  return (values ?? []).reduce((sum, value) => sum + value, 0);
}

const JAPANESE_COLORS = '白青黒赤緑';

/** The letters of the colors in a cost and in the words of a color indicator. */
export function colorLetters(cost: string, indicator = ''): string[] {
  const symbols = symbolsOf(cost)?.join('') ?? '';
  const words = indicator.toLowerCase();
  return Object.entries(COLOR_NAMES)
    .filter(
      ([letter, name], index) =>
        symbols.includes(letter) || words.includes(name) || words.includes(JAPANESE_COLORS.charAt(index)),
    )
    .map(([letter]) => letter);
}
