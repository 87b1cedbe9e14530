import assert from 'node:assert/strict';
import { englishAbility } from '../../../../../src/games/magic/grammar/en/ability';
import { finishAbility } from '../../../../../src/games/magic/grammar/shared/finish';
import type { Ability } from '../../../../../src/games/magic/model/abilities';
import { NO_OWN_WORDS, type OwnWords } from '../../../../../src/model/cardSource';
import { normalForm, visitNodes } from '../../../../../src/model/nodes';
import { readAbility } from '../../../../../src/parsing/readAbility';
import { normalise } from '../../../../../src/text/normalise';

/** A line that starts with "!" is on an instant, and any other on a creature. Both are called Ember Adept. */
export function read(written: string, earlier: readonly Ability[] = [], ownWords: OwnWords = NO_OWN_WORDS) {
  const line = written.replace(/^!/, '');
  const face = { types: [line === written ? 'creature' : 'instant'], subtypes: [], hasX: false, earlier } as const;
  return readAbility(englishAbility, normalise(line), { ownNames: ['ember adept'], ownWords }, (drafts) =>
    finishAbility(drafts, face, { start: 0, end: line.length }),
  );
}

export function abilities(...args: Parameters<typeof read>): readonly Ability[] {
  const outcome = read(...args);
  assert.ok('value' in outcome, `${args[0]}: ${'problem' in outcome && outcome.problem.code}`);
  return outcome.value;
}

export function meaning(...args: Parameters<typeof read>): any {
  return normalForm(abilities(...args), () => false);
}

export function problem(line: string) {
  const outcome = read(line);
  assert.ok('problem' in outcome, `${line} was read`);
  const { code, severity, span } = outcome.problem;
  return { code, severity, text: line.replace(/^!/, '').slice(span.start, span.end) };
}

/** The nodes of one kind, in the order of the meaning. */
export function nodes(line: string, kind: string, earlier?: readonly Ability[]): any[] {
  const found: any[] = [];
  visitNodes(abilities(line, earlier), (node) => void (node.kind === kind && found.push(node)));
  return found;
}

export const bound = (name: string) => ({ kind: 'bound', name });
