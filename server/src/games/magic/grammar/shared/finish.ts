import { visitNodes } from '../../../../model/nodes';
import type { Outcome } from '../../../../parsing/readAbility';
import type { Span } from '../../../../text/span';
import type { Ability } from '../../model/abilities';
import type { Cost } from '../../model/costs';
import type { Verb } from '../../model/effects';
import type { EventPattern } from '../../model/events';
import {
  type CardType,
  type Condition,
  type Continuous,
  type Effect,
  isSpellType,
  type Subtype,
} from '../../model/vocabulary';
import { bindEffect } from './bindEffect';
import { Binder } from './binder';
import { Discourse } from './discourse';
import { isSelf, mentionOf } from './mentions';
import { inNormalForm } from './normalForm';
import { allHold, fails, SELF } from './nouns';
import { Refusal, refuse, report } from './problems';
import { deedOf } from './results';
import { contains } from './rewrite';
import type { Step } from './steps';

/** What an ability's meaning depends on, outside its own line. */
export interface FaceContext {
  readonly types: readonly CardType[];
  readonly subtypes: readonly Subtype[];
  /** Whether the mana cost has an {X}. */
  readonly hasX: boolean;
  /** The finished abilities of the lines above. */
  readonly earlier: readonly Ability[];
}

interface Holder extends FaceContext {
  readonly span: Span;
  readonly nameIsSelf: boolean;
}

const isSpell = ({ types }: FaceContext): boolean => types.some(isSpellType);

function setsX(cost: Cost | undefined): boolean {
  return contains(cost, (node) => {
    const { mana, change, name } = node as { mana?: unknown; change?: unknown; name?: unknown };
    return (
      (Array.isArray(mana) && mana.includes('X')) || change === '-X' || name === 'X' || mentionOf(node)?.type === 'x'
    );
  });
}

function binderFor(holder: Holder): Binder {
  const nouns = [...holder.types, ...holder.subtypes];
  const discourse = new Discourse({
    sort: 'object',
    plural: false,
    nouns,
    zone: isSpell(holder) ? 'stack' : 'battlefield',
  });

  for (const ability of holder.earlier) {
    if (ability.kind !== 'additional-cost') continue;
    visitNodes(ability.cost, (node) => {
      const { as } = node as Verb;
      const what = { sort: 'object', plural: undefined, nouns: [], zone: undefined } as const;
      if (as) discourse.done.push({ deed: deedOf(node as Verb), name: () => as, what, counts: false });
    });
  }
  return new Binder(discourse, {
    span: holder.span,
    nameIsSelf: holder.nameIsSelf,
    continues: holder.earlier.some(({ kind }) => kind === 'spell'),
    linked: !isSpell(holder),
    earlier: holder.earlier,
    bindGranted: (ability, toSelf) =>
      bindAbility(ability, {
        ...holder,
        types: ['creature'],
        subtypes: [],
        hasX: false,
        earlier: [],
        nameIsSelf: holder.nameIsSelf && toSelf,
      }),
  });
}

/** The X of the spell: it lasts into the abilities that see the permanent enter (107.3m). */
function castWithX(holder: Holder): boolean {
  return (
    holder.hasX ||
    holder.earlier.some(
      (it) => (it.kind === 'additional-cost' || (it.kind === 'keyword' && it.keyword === 'kicker')) && setsX(it.cost),
    )
  );
}

function seesCasting({ verb, subject, to }: EventPattern): boolean {
  return subject?.kind === 'self' && (verb === 'cast' || (verb === 'move' && to === 'battlefield'));
}

function staticEffects(effect: Effect, conditions: readonly Condition[], at: Span): Continuous[] {
  if (effect.kind === 'sequence') return effect.steps.flatMap((step) => staticEffects(step, conditions, at));
  if (effect.kind === 'continuous') {
    const all = effect.condition ? [...conditions, effect.condition] : conditions;
    return [{ ...effect, condition: all.length > 0 ? allHold(...all) : undefined }];
  }
  if (effect.kind !== 'if') return refuse(report.effectWithoutOccasion(effect.at ?? at));
  const branch = (part: Effect | undefined, condition: Condition): Continuous[] =>
    part ? staticEffects(part, [...conditions, condition], at) : [];
  return [...branch(effect.then, effect.condition), ...branch(effect.otherwise, fails(effect.condition))];
}

/** On an instant or sorcery, only a line about the card itself with no duration is a static ability (113.6). */
function isAboutItself(effect: Effect, subjectIsSelf = false): boolean {
  const step = effect as Step;
  const isItself = (it: { kind: string }): boolean =>
    isSelf(it) || (subjectIsSelf && mentionOf(it)?.type === 'subject');
  switch (step.kind) {
    case 'sequence':
      return step.steps.every((it) => isAboutItself(it, subjectIsSelf));
    case 'with-subject':
      return isAboutItself(step.effect, isItself(step.subject) || (step.subject.kind === 'unbound' && subjectIsSelf));
    case 'where-x':
      return isAboutItself(step.effect, subjectIsSelf);
    case 'if':
    case 'while':
      return step.then !== undefined && isAboutItself(step.then, subjectIsSelf);
    case 'continuous':
      return (
        !step.duration &&
        (isItself(step.subject) ||
          step.changes.every(
            (it) => it.kind === 'may-play' && contains(it.what, isItself) && it.what.kind === 'filtered',
          ))
      );
    default:
      return false;
  }
}

function bindText(ability: Extract<Ability, { kind: 'spell' }>, holder: Holder, binder: Binder): Ability {
  const { effect } = ability.script;
  if (isSpell(holder) && !isAboutItself(effect)) {
    binder.hasX = castWithX(holder);
    return { ...ability, script: binder.script(ability.script) };
  }
  binder.resolving = false;
  binder.hasX = castWithX(holder) && (isSpell(holder) || contains(effect, ({ kind }) => kind === 'enter'));
  return { kind: 'static', effects: staticEffects(bindEffect(binder, effect), [], holder.span), at: ability.at };
}

function bindAbility(ability: Ability, holder: Holder): readonly Ability[] {
  if (
    ability.kind === 'keyword' &&
    !ability.cost &&
    !ability.what &&
    typeof ability.amount !== 'object' &&
    !ability.quality
  )
    return [ability];
  if (ability.kind === 'own-keyword' || ability.kind === 'level')
    return [{ ...ability, abilities: ability.abilities.flatMap((inner) => bindAbility(inner, holder)) }];
  const binder = binderFor(holder);
  switch (ability.kind) {
    case 'spell':
      return [bindText(ability, holder, binder)];
    case 'triggered': {
      const events = binder.events(ability.events);
      binder.hasX = castWithX(holder) && events.some(seesCasting);
      const { events: _, ...rest } = ability;
      return [{ ...binder.fields(rest), events }];
    }
    case 'exert-to-attack':
      binder.field('subject', SELF);
      return [binder.fields(ability)];
    case 'additional-cost': {
      binder.hasX = true;
      const bound = binder.fields(ability);
      visitNodes(bound.cost, (node) => {
        if ('what' in node && node.kind !== 'count') Object.assign(node, { as: `paid-${deedOf(node as Verb)}` });
        return !('what' in node);
      });
      return [bound];
    }
    default:
      binder.hasX = 'cost' in ability && setsX(ability.cost);
      return [binder.fields(ability)];
  }
}

/** Turns one reading of a line into its meaning. Give it to `readAbility`, with the line's span. */
export function finishAbility(drafts: readonly Ability[], face: FaceContext, span: Span): Outcome<readonly Ability[]> {
  const { types, subtypes, hasX, earlier } = face;
  try {
    const holder: Holder = { types, subtypes, hasX, earlier, span, nameIsSelf: true };
    return {
      value: inNormalForm(drafts.flatMap((draft) => bindAbility(draft.at ? draft : { ...draft, at: span }, holder))),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
