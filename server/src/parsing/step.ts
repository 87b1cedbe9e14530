import { bodyOf, type GrammarNode, type Reading, type Word } from './grammar';
import { initialKey, KEY_WORDS, spellingKey } from './keys';

export const WORDS = 0;
export const SEQUENCE = 1;
export const CHOICE = 2;
export const RULE = 3;
export const REPETITION = 4;
export const PLACE = 5;
export const TOKEN = 6;
const KINDS = {
  words: WORDS,
  sequence: SEQUENCE,
  choice: CHOICE,
  rule: RULE,
  repetition: REPETITION,
  place: PLACE,
  token: TOKEN,
} as const;

/** What a rule or a token read at one position of one text. */
export interface Memo {
  readonly run: number;
  readonly at: number;
  readings: readonly Reading<unknown>[];
  readonly earlier: Memo | undefined;
}

/** Tokens that only their own code can rule out. Many steps share one set, so it is asked once at each place. */
export class OpenTokens {
  /** Where it was last asked, and whether any of its tokens read anything there. */
  run = 0;
  at = 0;
  matches = false;
  private readonly wider = new Map<Step, OpenTokens>();

  constructor(readonly tokens: readonly Step[]) {}

  with(token: Step): OpenTokens {
    if (this.tokens.includes(token)) return this;
    const set = this.wider.get(token) ?? new OpenTokens([...this.tokens, token]);
    this.wider.set(token, set);
    return set;
  }
}

export const NO_TOKENS = new OpenTokens([]);

/** An option of a choice, with the tokens that must match for it to be worth trying, if its keys do not say so. */
export interface Candidate {
  readonly option: Step;
  readonly needs: OpenTokens | undefined;
}

const NOTHING: readonly never[] = [];
type Keys = readonly number[];
const NO_KEYS: Keys = Array.from({ length: KEY_WORDS }, () => 0);
/** Longer lists of words are indexed by key. */
const SHORT_LIST = 4;

const steps = new Map<GrammarNode, Step>();

export function stepOf(node: GrammarNode): Step {
  let step = steps.get(node);
  if (!step) {
    step = new Step(node);
    steps.set(node, step);
  }
  return step;
}

/**
 * A grammar node made ready to run. Every kind has this one shape, which keeps the interpreter's property reads fast,
 * and is prepared only when a text first reaches it.
 */
export class Step {
  readonly kind: (typeof KINDS)[keyof typeof KINDS];
  isPrepared = false;
  children: readonly Step[] = NOTHING;
  /** The keys with which it can begin, as bits. */
  keys = NO_KEYS;
  /** The tokens with which it can begin that only their own code can rule out. */
  openTokens = NO_TOKENS;
  canBeEmpty = false;
  /** What it yields without reading any text may differ from place to place. */
  dependsOnPlace = false;
  /** Otherwise, its one reading where it can read no text, once that has happened. */
  emptyReading: Reading<unknown> | undefined = undefined;
  /** A phrase's fixed words that are only a space, which the reader has already passed. */
  isBlank = false;
  words: readonly Word[] = NOTHING;
  emptyWords: readonly Word[] = NOTHING;
  wordsByKey: Map<number, Word[]> | undefined = undefined;
  memo: Memo | undefined = undefined;
  private candidatesByKeys: Map<number, readonly Candidate[]> | undefined = undefined;
  /** Its keys and open tokens do not tell all that it can begin with. So it is until it is prepared. */
  isUnknown = true;

  constructor(readonly node: GrammarNode) {
    this.kind = KINDS[node.type];
  }

  prepare(): this {
    if (this.isPrepared) return this;
    this.isPrepared = true;
    const { node } = this;
    switch (node.type) {
      case 'words':
        this.prepareWords(node.list(), node.glued);
        break;
      case 'token':
        if (node.initials === undefined) this.openTokens = NO_TOKENS.with(this);
        else this.keys = keysOf(node.initials.split('').map((initial) => initialKey(initial.charCodeAt(0))));
        this.canBeEmpty = this.dependsOnPlace = node.peeks;
        this.isUnknown = false;
        break;
      case 'sequence': {
        this.children = node.items.map(stepOf);
        const solid = this.children.findIndex((item) => !item.prepare().canBeEmpty);
        this.beginWith(solid < 0 ? this.children : this.children.slice(0, solid + 1), solid < 0);
        break;
      }
      case 'choice':
        this.beginWithAny(node.options);
        break;
      case 'rule':
        this.beginWithAny([bodyOf(node)]);
        break;
      case 'place':
        this.beginWithAny([node.inner]);
        this.dependsOnPlace = true;
        break;
      case 'repetition':
        this.beginWithAny([node.first]);
        this.children = [stepOf(node.first), stepOf(node.next)];
        this.isUnknown ||= this.canBeEmpty;
    }
    return this;
  }

  /** `both` comes from `keysOfText`. */
  hasKey(both: number): boolean {
    const { keys } = this;
    return (
      ((((keys[both >> 20] ?? 0) >> ((both >> 16) & 15)) | ((keys[(both & 0xffff) >> 4] ?? 0) >> (both & 15))) & 1) ===
      1
    );
  }

  /** The options of a choice that the keys do not rule out, with those of the choices among them. */
  candidates(both: number): readonly Candidate[] {
    this.candidatesByKeys ??= new Map();
    let candidates = this.candidatesByKeys.get(both);
    if (!candidates) {
      candidates = this.addCandidates(both, []);
      this.candidatesByKeys.set(both, candidates);
    }
    return candidates;
  }

  private addCandidates(both: number, candidates: Candidate[]): Candidate[] {
    for (let index = 0; index < this.children.length; index++) {
      const option = this.children[index] as Step;
      const isSure = option.canBeEmpty || option.isUnknown || option.hasKey(both);
      if (!isSure && option.openTokens === NO_TOKENS) continue;
      if (option.kind === CHOICE) option.addCandidates(both, candidates);
      else candidates.push({ option, needs: isSure ? undefined : option.openTokens });
    }
    return candidates;
  }

  private prepareWords(all: readonly Word[], glued: boolean): void {
    this.words = all.filter((word) => word.folded !== '');
    this.canBeEmpty = this.words.length < all.length;
    if (this.canBeEmpty) this.emptyWords = all.filter((word) => word.folded === '');
    this.isUnknown = false;
    this.isBlank = this.words.length === 0 && this.canBeEmpty;
    const keys = this.words.map((word) => spellingKey(word.folded, glued));
    this.keys = keysOf(keys);
    if (this.words.length <= SHORT_LIST) return;
    const byKey = new Map<number, Word[]>();
    this.words.forEach((word, index) => {
      const key = keys[index] ?? 0;
      if (!byKey.get(key)?.push(word)) byKey.set(key, [word]);
    });
    this.wordsByKey = byKey;
  }

  private beginWithAny(nodes: readonly GrammarNode[]): void {
    this.children = nodes.map(stepOf);
    for (const child of this.children) child.prepare();
    this.beginWith(
      this.children,
      this.children.some((child) => child.canBeEmpty),
    );
  }

  private beginWith(firsts: readonly Step[], canBeEmpty: boolean): void {
    let { keys, openTokens } = firsts[0] ?? this;
    let isUnknown = false;
    for (const first of firsts) {
      keys = union(keys, first.keys);
      if (first.openTokens !== openTokens) for (const token of first.openTokens.tokens) openTokens = openTokens.with(token);
      isUnknown ||= first.isUnknown;
      this.dependsOnPlace ||= first.canBeEmpty && first.dependsOnPlace;
    }
    this.keys = keys;
    this.openTokens = openTokens;
    this.canBeEmpty = canBeEmpty;
    this.isUnknown = isUnknown;
  }
}

function keysOf(keys: readonly number[]): Keys {
  if (keys.length === 0) return NO_KEYS;
  const bits = NO_KEYS.slice();
  for (const key of keys) bits[key >> 4] = (bits[key >> 4] ?? 0) | (1 << (key & 15));
  return bits;
}

function union(a: Keys, b: Keys): Keys {
  if (a === b || b === NO_KEYS) return a;
  if (a === NO_KEYS) return b;
  const bits = NO_KEYS.slice();
  for (let index = 0; index < KEY_WORDS; index++) bits[index] = (a[index] ?? 0) | (b[index] ?? 0);
  return bits;
}
