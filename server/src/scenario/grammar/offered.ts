import { bodyOf, type GrammarNode, type Sequence, type Word, wordsOf } from '../../parsing/grammar';

const offering = new Map<GrammarNode, GrammarNode>();

/** A copy of a grammar that reads every spelling but offers only the first of each meaning. */
export function offered(node: GrammarNode): GrammarNode {
  let copy = offering.get(node);
  if (!copy) {
    copy = copyOf(node);
    offering.set(node, copy);
  }
  return copy;
}

function copyOf(node: GrammarNode): GrammarNode {
  switch (node.type) {
    case 'words': {
      // Reading goes by `list`, and completion by `words`.
      const isFirst = (word: Word, index: number, all: readonly Word[]): boolean =>
        all.findIndex((other) => other.value === word.value) === index;
      return { ...node, words: wordsOf(node).filter(isFirst) };
    }
    case 'sequence':
      return { ...node, items: node.items.map(offered) };
    case 'choice':
      return { ...node, options: node.options.map(offered) };
    case 'rule':
      return { ...node, define: () => offered(bodyOf(node)), body: undefined };
    case 'repetition':
      return { ...node, first: offered(node.first), next: offered(node.next) as Sequence };
    case 'place':
      return { ...node, inner: offered(node.inner) };
    case 'token':
      return node;
  }
}
