import { bodyOf, type Choice, type GrammarNode, type Rule, type Word, type Words, wordsOf } from './grammar';

const NO = 0;
/** The node can match without reading anything, so what follows it decides. */
const EMPTY = 1;
const YES = 2;
type Start = typeof NO | typeof EMPTY | typeof YES;

const ruleStarts = new Map<Rule, Map<number, Start>>();
const NO_WORDS: readonly Word[] = [];
/** Stands for the initial of an empty spelling, and for the end of the text. */
export const NO_INITIAL = -1;

/** The spellings that start with this character. */
export function wordsAt(node: Words, code: number): readonly Word[] {
  if (!node.byInitial) {
    node.byInitial = new Map();
    for (const word of wordsOf(node)) {
      const initial = word.folded === '' ? NO_INITIAL : word.folded.charCodeAt(0);
      const list = node.byInitial.get(initial);
      if (list) list.push(word);
      else node.byInitial.set(initial, [word]);
    }
  }
  return node.byInitial.get(code) ?? NO_WORDS;
}

/** The options worth trying where the text has this character. */
export function optionsAt(node: Choice, code: number): readonly GrammarNode[] {
  node.byInitial ??= new Map();
  let options = node.byInitial.get(code);
  if (!options) {
    options = node.options.filter((option) => start(option, code) !== NO);
    node.byInitial.set(code, options);
  }
  return options;
}

function start(node: GrammarNode, code: number): Start {
  switch (node.type) {
    case 'words':
      if (code !== NO_INITIAL && wordsAt(node, code).length > 0) return YES;
      return wordsAt(node, NO_INITIAL).length > 0 ? EMPTY : NO;
    case 'token':
      return node.initials === undefined || node.initials.includes(String.fromCharCode(code)) ? YES : NO;
    case 'sequence':
      for (const item of node.items) {
        const first = start(item, code);
        if (first !== EMPTY) return first;
      }
      return EMPTY;
    case 'choice':
      return optionsAt(node, code).reduce<Start>((best, option) => Math.max(best, start(option, code)) as Start, NO);
    case 'repetition':
      return start(node.first, code) === NO ? NO : YES;
    case 'place':
      return start(node.inner, code);
    case 'rule':
      return ruleStart(node, code);
  }
}

function ruleStart(rule: Rule, code: number): Start {
  let known = ruleStarts.get(rule);
  if (!known) {
    known = new Map();
    ruleStarts.set(rule, known);
  }
  let result = known.get(code);
  if (result === undefined) {
    known.set(code, YES);
    result = start(bodyOf(rule), code);
    known.set(code, result);
  }
  return result;
}
