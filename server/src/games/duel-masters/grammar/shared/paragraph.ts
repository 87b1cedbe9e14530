import type { Node } from '../../../../model/nodes';
import { visitNodes } from '../../../../model/nodes';
import { filtered, not, sequence, stepsOf, YOU } from '../../model/build';
import type { Choose, Destination, Effect, Filter, Selector } from '../../model/meaning';
import { applyFrame, type Frame, joinStatements, may } from './frames';
import { ACTOR, referenceOf } from './references';
import { contains, mapSteps, rewrite, rewriteInside } from './rewrite';

/** `may` makes optional this clause and those before it, back to the last frame. */
export interface Clause {
  readonly effect: Effect;
  readonly may?: true;
  /** What follows it is the other of two things to choose between. */
  readonly or?: true;
  /** What follows it happens at the same time. */
  readonly together?: true;
}

export type Part = Clause | Frame;

export interface Sentence {
  /** How it hangs on the sentence before: "Then", "If you do", "If you don't", "Otherwise". */
  readonly link?: 'then' | 'if-done' | 'if-not-done' | 'otherwise';
  readonly parts: readonly Part[];
}

/** A sentence that amends the others: "You can't use its shield trigger", "Put that spell on the bottom instead". */
export type Proviso =
  /** It only says again what the rules say anyway (101.3). */
  | { readonly proviso: 'restatement' }
  /** It narrows the last choice. */
  | { readonly proviso: 'except'; readonly filter: Filter }
  | { readonly proviso: 'no-shield-trigger' }
  | { readonly proviso: 'after-casting'; readonly after: Destination };

/** The meaning of an ability's sentences, or `undefined` where they do not hang together. */
export function paragraph(written: readonly (Sentence | Proviso)[]): Effect | undefined {
  let effect = block(withMeanwhile(written.filter((it) => 'parts' in it)), true);
  for (const it of written) if ('proviso' in it && effect) effect = amend(effect, it);
  return effect;
}

function withMeanwhile(sentences: readonly Sentence[]): Sentence[] {
  let last: Frame | undefined;
  const settled = (part: Part): Part => {
    if (!isFrame(part)) return part;
    if (part.frame === 'during') last = part;
    return part.frame === 'meanwhile' ? (last ?? part) : part;
  };
  return sentences.map((it) => ({ ...it, parts: it.parts.map(settled) }));
}

function amend(effect: Effect, proviso: Proviso): Effect | undefined {
  if (proviso.proviso === 'restatement') return has(effect, 'choose') ? effect : undefined;
  if (proviso.proviso === 'except') return except(effect, proviso.filter);
  let isUsed = false;
  const replace = (node: Node): unknown => {
    const step = node as Effect;
    if (proviso.proviso === 'after-casting' ? step.kind !== 'use' : step.kind !== 'move') return undefined;
    isUsed = true;
    const amendment = proviso.proviso === 'after-casting' ? { after: proviso.after } : { noShieldTrigger: true };
    return { ...rewriteInside(step, replace), ...amendment };
  };
  const amended = rewrite(effect, replace);
  return isUsed ? amended : undefined;
}

function except(effect: Effect, filter: Filter): Effect | undefined {
  let last: Node | undefined;
  visitNodes(effect, (node) => {
    if (node.kind === 'choose') last = node;
  });
  const choice = last as Choose | undefined;
  return (
    choice &&
    rewrite(effect, (node) => (node === choice ? { ...choice, from: filtered(choice.from, not(filter)) } : undefined))
  );
}

const isFrame = (part: Part | undefined): part is Frame => part !== undefined && 'frame' in part;

function leadingFrames({ parts }: Sentence): Frame[] {
  const end = parts.findIndex((part) => !isFrame(part));
  return parts.slice(0, end < 0 ? parts.length : end).filter(isFrame);
}

const leadsWith = (sentence: Sentence | undefined, kind: Frame['frame']): boolean =>
  sentence !== undefined && leadingFrames(sentence).some((frame) => frame.frame === kind);
/** Its trigger has no duration before it. */
const isStanding = (sentence: Sentence): boolean =>
  leadingFrames(sentence).find((it) => it.frame === 'when' || it.frame === 'during')?.frame === 'when';
const opensAbility = (sentence: Sentence): boolean => !sentence.link && isStanding(sentence);
const has = (value: unknown, kind: string): boolean => contains(value, (node) => node.kind === kind);
const refersTo = (value: unknown, roles: readonly string[]): boolean =>
  contains(value, (node) => roles.includes(referenceOf(node as Selector)?.role ?? ''));
/** It puts back or shuffles what was looked at. */
const tidiesUp = (sentence: Sentence): boolean => has(sentence, 'shuffle') || refersTo(sentence, ['rest', 'revealed']);
const goesOn = (sentence: Sentence): boolean => refersTo(sentence, ['it', 'that', 'chosen', 'among', 'rest', 'both']);

function countWhile<T>(items: readonly T[], test: (item: T) => boolean): number {
  const end = items.findIndex((item) => !test(item));
  return end < 0 ? items.length : end;
}

/** How many of the later sentences the frame that opens `first` governs. */
function reach(frame: Frame, first: Sentence, later: readonly Sentence[], isOpening: boolean): number {
  if (frame.frame === 'when' && isStanding(first)) return countWhile(later, (it) => !opensAbility(it));
  if (frame.frame !== 'if') return countWhile(later, (it) => !!it.link || (goesOn(it) && !leadsWith(it, 'during')));
  const looks = has(first, 'look');
  return countWhile(later, (it) => {
    if (it.link === 'if-done' || it.link === 'if-not-done') return true;
    if (it.link === 'otherwise' || leadsWith(it, 'if')) return looks;
    if (tidiesUp(it)) return looks;
    return it.link === 'then' ? isOpening : (isOpening || has(first, 'choose') || looks) && goesOn(it);
  });
}

function block(sentences: readonly Sentence[], isOpening: boolean): Effect | undefined {
  const done: Effect[] = [];
  for (let at = 0; at < sentences.length; ) {
    const [first, ...later] = sentences.slice(at);
    if (!first) break;
    const last = done.at(-1);
    const isDependent =
      last?.kind === 'may' && !last.then && has(last.effect, 'look') && !has(done.slice(0, -1), 'look');
    const link = first.link ?? (isDependent && goesOn(first) && last && !has(last, 'move') ? 'if-done' : undefined);
    if (link && link !== 'then') {
      const lookedBefore = has(done.slice(0, -1), 'look');
      const taken = countWhile(later, (it) =>
        link === 'if-done'
          ? it.link !== 'if-not-done' && !(lookedBefore && tidiesUp(it))
          : it.link === 'if-done' || (!it.link && has(first, 'choose') && goesOn(it)),
      );
      const branch = block([{ parts: first.parts }, ...later.slice(0, taken)], true);
      const isOneOfMany = link === 'otherwise' && done.at(-2)?.kind === 'if';
      const joined = last && branch && !isOneOfMany ? attach(last, link, branch) : undefined;
      if (!joined) return undefined;
      done[done.length - 1] = joined;
      at += 1 + taken;
      continue;
    }
    const frames = leadingFrames(first);
    const when = frames.findIndex((frame) => frame.frame === 'when');
    const index = when >= 0 ? when : frames.findIndex((frame) => frame.frame === 'if' || frame.frame === 'at');
    const governing = frames[index];
    const taken = governing ? reach(governing, first, later, isOpening && at === 0) : 0;
    const effect = governing
      ? framed(
          frames.slice(0, index + 1),
          block([{ parts: first.parts.slice(index + 1) }, ...later.slice(0, taken)], true),
        )
      : sentence(first.parts);
    if (!effect) return undefined;
    done.push(effect);
    at += 1 + taken;
  }
  return done.length > 0 ? sequence(...done) : undefined;
}

function framed(frames: readonly Frame[], effect: Effect | undefined): Effect | undefined {
  return frames.reduceRight((inner: Effect | undefined, frame) => inner && applyFrame(frame, inner), effect);
}

function attach(effect: Effect, link: 'if-done' | 'if-not-done' | 'otherwise', branch: Effect): Effect | undefined {
  const steps = stepsOf(effect);
  const last = steps.at(-1);
  if (last && steps.length > 1 && (last.kind === 'may' || last.kind === 'if')) {
    const joined = attach(last, link, branch);
    return joined && sequence(...steps.slice(0, -1), joined);
  }
  if (link === 'otherwise')
    return effect.kind === 'if' && !effect.otherwise ? { ...effect, otherwise: branch } : undefined;
  if (effect.kind === 'for-each' || effect.kind === 'repeat') {
    const inner = attach(effect.effect, link, branch);
    return inner && { ...effect, effect: inner };
  }
  const key = link === 'if-done' ? 'then' : 'otherwise';
  if (effect.kind === 'may') return effect[key] ? undefined : { ...effect, [key]: branch };
  if (['if', 'when', 'continuous'].includes(effect.kind)) return undefined;
  // "Do A. If you don't, B" leaves the player a choice, and "Do A. If you do, B" does not.
  const isForced = link === 'if-done' || effect.kind === 'contest';
  const chooser = steps[0]?.kind === 'choose' ? steps[0].by : YOU;
  return { kind: 'may', player: isForced ? YOU : chooser, effect, forced: isForced || undefined, [key]: branch };
}

/** The meaning of one sentence. */
export function sentence(parts: readonly Part[]): Effect | undefined {
  const [first] = parts;
  if (isFrame(first)) return framed([first], sentence(parts.slice(1)));
  const length = countWhile(parts, (part) => !isFrame(part));
  const clauses = parts.slice(0, length).filter((part): part is Clause => !isFrame(part));
  const run = clauseRun(clauses);
  if (!run || length === parts.length) return run;
  const rest = clauses.at(-1)?.or || clauses.at(-1)?.together ? undefined : sentence(parts.slice(length));
  return rest && sequence(run, rest);
}

function clauseRun(clauses: readonly Clause[]): Effect | undefined {
  if (clauses.length === 0) return undefined;
  const modes: Effect[][] = [[]];
  for (const clause of clauses) {
    modes.at(-1)?.push(clause.effect);
    if (clause.or) modes.push([]);
  }
  const [only, ...others] = modes.map((steps) => joinStatements(sequence(...steps)));
  if (!only || modes.some((steps) => steps.length === 0)) return undefined;
  const whole = others.length > 0 ? either([only, ...others]) : only;
  const effect = clauses.some((clause) => clause.together) ? together(whole) : whole;
  return effect && (clauses.at(-1)?.may ? may(effect) : effect);
}

/** "Choose a card, and do A or B with it" chooses first. */
function either(modes: readonly Effect[]): Effect {
  const [first, ...others] = modes;
  const steps = first ? stepsOf(first) : [];
  const [choice, ...rest] = steps;
  const isShared =
    choice?.kind === 'choose' && rest.length > 0 && others.every((it) => !has(it, 'choose') && refersTo(it, ['it']));
  if (!isShared) return modal(modes);
  return sequence(choice, modal([sequence(...rest), ...others]));
}

export function modal(modes: readonly Effect[], count = 1, repeats?: true): Effect {
  return { kind: 'modes', by: ACTOR, count, repeats, modes };
}

function together(effect: Effect): Effect | undefined {
  const steps = stepsOf(mapSteps(effect, (step) => step));
  const moves = steps.filter((step) => step.kind === 'move');
  return moves.length === steps.length ? { kind: 'together', moves } : undefined;
}
