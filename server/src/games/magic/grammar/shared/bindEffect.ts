import type { Change } from '../../model/changes';
import type { Verb } from '../../model/effects';
import type { EventPattern } from '../../model/events';
import { ACTOR, AFFECTED, EVENT } from '../../model/names';
import { isClass, isLayerChange, isPlayers } from '../../model/scope';
import type { Condition, Continuous, Effect, Selector } from '../../model/vocabulary';
import type { Use } from './antecedents';
import type { Binder, DefinedX } from './binder';
import { variable } from './discourse';
import { isTarget, mentionOf } from './mentions';
import { refuse, report } from './problems';
import { introduceGroup, recordVerb } from './results';
import { contains, type Fields } from './rewrite';
import { castAtOnce, type DraftStep, isTrailing, type Step, withSubject } from './steps';

type StepOf<Kind extends Step['kind']> = Extract<Step, { readonly kind: Kind }>;

const NOTHING: Effect = { kind: 'sequence', steps: [] };
const ON_PERMANENTS: ReadonlySet<string> = new Set(
  'destroy sacrifice fight put-counters remove-counters tap untap tap-or-untap regenerate transform flip attach explore connive damage'.split(
    ' ',
  ),
);

export function bindEffect(binder: Binder, effect: Effect): Effect {
  const outer = binder.at;
  binder.at = effect.at ?? outer;
  const result = bindStep(binder, effect as Step);
  binder.at = outer;
  return result;
}

function bindStep(binder: Binder, step: Step): Effect {
  switch (step.kind) {
    case 'sequence':
    case 'repeat':
    case 'for-each':
    case 'flip-coin':
    case 'clash':
    case 'reflexive':
      return binder.fields(step);
    case 'may':
      return bindMay(binder, step);
    case 'while':
      if (binder.resolving) refuse(report.effectWithoutDuration(binder.at));
      return { ...binder.fields(step), kind: 'if' };
    case 'if':
      return bindIf(binder, step);
    case 'with-subject':
      return bindClause(binder, step);
    case 'declare':
      binder.discourse.step++;
      for (const target of step.targets) {
        const referent = binder.declare(target);
        if (step.inOrder) referent.selector();
      }
      return NOTHING;
    case 'where-x': {
      const x: DefinedX = { draft: step.amount, steps: [] };
      binder.x = x;
      const effect = bindEffect(binder, step.effect);
      if (x.value === undefined) refuse(report.unusedX(binder.at));
      x.steps.push(effect);
      return { kind: 'sequence', steps: x.steps };
    }
    case 'each': {
      const what = binder.field('what', step.what);
      const as = binder.discourse.newName();
      return {
        kind: 'for-each',
        what,
        as,
        effect: binder.discourse.outOfReach(() => takingEach(binder, what, as, () => bindEffect(binder, step.effect))),
        at: step.at,
      };
    }
    case 'later': {
      const effect = binder.discourse.outOfReach(() => bindEffect(binder, step.effect));
      if (contains(effect, (node) => (node as { name?: string }).name === EVENT.player))
        refuse(report.unsureReference(binder.at));
      return {
        kind: 'delayed',
        events: step.events.map((event) => binder.fields(event)),
        script: { effect },
        at: step.at,
      };
    }
    case 'delayed': {
      const events = binder.within({ zoneless: true }, () => step.events.map((event) => binder.fields(event)));
      const script = binder.discourse.outOfReach(() => {
        binder.discourse.introduceEvents(events);
        return binder.field('script', step.script);
      });
      return { ...step, events, script, duration: binder.field('duration', step.duration) };
    }
    case 'modal':
      return { ...step, modes: step.modes.map((mode) => apart(binder, () => binder.script(mode, true))) };
    case 'choose-effect':
      return {
        ...step,
        player: binder.field('player', step.player),
        options: step.options.map((it) => bindEffect(binder, it)),
      };
    case 'continuous':
      return bindContinuous(binder, step);
    default:
      return bindVerb(binder, step);
  }
}

/** Binds a part that nothing later knows of, such as a mode. */
function apart<T>(binder: Binder, bind: () => T): T {
  const { discourse } = binder;
  const [referents, done] = [[...discourse.referents], [...discourse.done]];
  const result = binder.within({ x: binder.x, lastDamage: binder.lastDamage }, bind);
  Object.assign(discourse, { referents, done });
  return result;
}

function takingEach<T>(binder: Binder, group: Selector, name: string, bind: () => T): T {
  const each = binder.discourse.introduce('each', { ...binder.discourse.describe(group), plural: false }, () => name);
  each.selector();
  binder.siblings?.push(each);
  const result = bind();
  binder.discourse.forget((referent) => referent === each);
  return result;
}

/** "Unless" is written before the choice that it hangs on, and who chooses is the subject of that choice alone. */
function bindMay(binder: Binder, step: StepOf<'may'>): Effect {
  if (!isTrailing(step, 'otherwise')) return binder.fields(step);
  const otherwise = binder.field('otherwise', step.otherwise);
  const player = binder.field('player', step.player);
  if (player.kind === 'each-player') refuse(report.unsureReference(binder.at));
  const effect = binder.within({ subject: { draft: player, bound: player } }, () => bindEffect(binder, step.effect));
  return { kind: 'may', player, effect, otherwise, then: binder.field('then', step.then), at: step.at };
}

function isAboutCasting(condition: Condition): boolean {
  return condition.kind === 'matches' && condition.what.kind === 'self' && condition.filter.kind === 'cast-with';
}

/** A spell has the targets of a kicked part only if it was kicked (601.2c). */
function bindIf(binder: Binder, step: StepOf<'if'>): Effect {
  const isInstead = isTrailing(step, 'otherwise');
  const result: Fields = {};
  for (const [key, value] of Object.entries(step)) {
    const condition = result.condition as Condition | undefined;
    const onSpell = binder.discourse.describe({ kind: 'self' }).zone === 'stack';
    const kicked = onSpell && condition && isAboutCasting(condition) ? condition : undefined;
    const targetsIf = key !== 'then' ? undefined : isInstead ? 'never' : kicked;
    const bind = (): unknown =>
      targetsIf ? binder.within({ targetsIf }, () => binder.field(key, value)) : binder.field(key, value);
    result[key] = isInstead && key !== 'condition' ? binder.discourse.outOfReach(bind) : bind();
  }
  return result as unknown as Effect;
}

/** Whether each player must go through the whole clause alone, because its verbs depend on each other. */
function goesInTurn(effect: Effect): boolean {
  return contains(effect, (node) => {
    const mention = mentionOf(node);
    if (mention?.type === 'pronoun') return mention.sort !== 'player';
    return mention
      ? ['amount', 'result', 'rest'].includes(mention.type)
      : node.kind === 'may' || node.kind === 'if' || 'chooser' in node;
  });
}

function isSeveralPlayers(subject: Selector): boolean {
  const mention = mentionOf(subject);
  if (mention?.type !== 'target') return subject.kind === 'each-player' || subject.kind === 'such-that';
  return isPlayers(mention.slot.what) && (mention.slot.count ?? 1) !== 1;
}

function bindClause(binder: Binder, { subject, effect, at }: Extract<DraftStep, { kind: 'with-subject' }>): Effect {
  if (mentionOf(subject)?.type === 'subject') return bindEffect(binder, effect);
  if (
    !isSeveralPlayers(subject) ||
    !binder.resolving ||
    !(goesInTurn(effect) || (subject.kind === 'such-that' && effect.kind === 'sequence'))
  ) {
    return binder.within({ subject: { draft: subject } }, () => {
      // In "each other creature becomes a copy of target creature", "other" looks ahead to the target.
      const [change] = effect.kind === 'continuous' && subject.kind === 'all' ? effect.changes : [];
      if (change?.kind === 'copy-of' && isTarget(change.of)) binder.field('of', change.of);
      // What a pronoun means depends on its verb, so it waits for that.
      if (mentionOf(subject)?.type !== 'pronoun') binder.boundSubject('any', binder.at);
      return bindEffect(binder, effect);
    });
  }
  const what = binder.field('subject', subject);
  const as = binder.discourse.newName();
  const player: Selector = { kind: 'bound', name: as };
  const inner = binder.discourse.outOfReach(() =>
    takingEach(binder, what, as, () =>
      binder.within({ subject: { draft: player, bound: player } }, () => bindEffect(binder, effect)),
    ),
  );
  return { kind: 'for-each', what, as, effect: inner, at };
}

/** The name under which a verb's field gives one of its group to the fields after it. */
function eachName(kind: string, key: string): string | undefined {
  if (key === 'player' || (kind === 'damage' && key === 'source')) return ACTOR;
  return (kind === 'damage' && key === 'to') || (kind === 'put-counters' && key === 'what') ? AFFECTED : undefined;
}

function bindVerb(binder: Binder, draft: Verb): Effect {
  const { discourse } = binder;
  if (!binder.resolving) refuse(report.effectWithoutOccasion(binder.at));
  discourse.step++;
  binder.siblings = [];
  binder.echoed = false;
  const entries = Object.entries(draft);
  const waits = (value: unknown): number => Number(contains(value, (node) => mentionOf(node)?.type === 'x'));
  // "Where X is its power" is written after the whole verb, so it may speak of any of the verb's other fields.
  if (binder.x && binder.x.value === undefined) entries.sort(([, a], [, b]) => waits(a) - waits(b));
  const result: Fields = {};
  const step = discourse.step;
  for (const [key, value] of entries) {
    const use: Use =
      key === 'source'
        ? 'source'
        : ON_PERMANENTS.has(draft.kind) && key !== 'amount' && key !== 'count'
          ? 'permanent'
          : 'any';
    result[key] = binder.field(key, value, use);
    const name = eachName(draft.kind, key);
    const group = name && result[key] ? discourse.describe(result[key] as Selector) : undefined;
    if (key === 'player') binder.acting = group?.plural === true && mentionOf(value as Selector)?.type === 'subject';

    if (name && group?.plural)
      binder.siblings.push(discourse.introduce('each', { ...group, plural: false }, () => name));
  }
  discourse.forget(
    (referent) =>
      referent.origin === 'each' &&
      referent.step >= step &&
      [ACTOR, AFFECTED].includes((referent.selector() as { name: string }).name),
  );
  binder.acting = false;
  const verb = result as unknown as Verb;
  if (verb.kind === 'damage') binder.lastDamage = verb;
  // Only what is on the stack can be copied: a copy of a card is not carried out.
  if (verb.kind === 'copy' && discourse.describe(verb.what).zone !== 'stack') refuse(report.unsureReference(binder.at));
  // An X that nothing has defined is chosen as it is paid (107.3f).
  if (verb.kind === 'pay' && verb.cost.some((part) => part.kind === 'mana' && part.mana.includes('X')))
    binder.hasX = true;
  binder.siblings = undefined;
  return recordVerb(verb, discourse, binder.echoed);
}

/** Changes that mean nothing, or something else, when a resolving ability makes them with no duration. */
function needsDuration(change: Change, subject: Selector): boolean {
  if (change.kind === 'cant')
    return change.action === 'be-regenerated' || (change.action === 'be-countered' && subject.kind === 'self');
  // Where one object goes next needs no duration: the effect ends with that object (400.7).
  if (change.kind === 'replace' && change.how.kind === 'destination' && change.role === 'subject')
    return isClass(subject);
  return !isLayerChange(change) && change.kind !== 'must' && change.kind !== 'hand-size' && change.kind !== 'blockers';
}

function bindContinuous(binder: Binder, draft: Continuous): Effect {
  const { discourse, resolving } = binder;
  const [first] = draft.changes;
  const offer = resolving && castAtOnce(draft);
  if (offer) return bindEffect(binder, withSubject(draft.subject, offer));
  // "You may cast a card from among them this turn" leaves the choice for later, which the model cannot say.
  if (resolving && first?.kind === 'may-play' && first.what.kind === 'choice')
    refuse(report.unsureReference(binder.at));
  if (!resolving && draft.duration) refuse(report.durationOnStaticAbility(binder.at));
  discourse.step++;
  binder.siblings = first?.kind === 'replace' ? undefined : [];
  const node = first?.kind === 'replace' ? bindReplacement(binder, draft, first) : bindChanges(binder, draft);
  binder.siblings = undefined;
  if (!resolving) return node;
  if (!draft.duration && node.changes.some((change) => needsDuration(change, node.subject)))
    refuse(report.effectWithoutDuration(binder.at));
  const lasting: Continuous = { ...node, duration: binder.field('duration', draft.duration) ?? { kind: 'lasting' } };
  const isGroup =
    !discourse.known(node.subject) &&
    discourse.describe(node.subject).sort === 'object' &&
    !contains(node.subject, ({ kind }) => kind === 'choice');
  return isGroup && first?.kind !== 'replace' ? introduceGroup(lasting, node.subject, discourse) : lasting;
}

function bindChanges(binder: Binder, draft: Continuous): Continuous {
  const subject = binder.field(
    'subject',
    draft.subject,
    draft.changes.some(({ kind }) => kind === 'cost-change') ? 'any' : 'permanent',
  );
  const bind = (): readonly Change[] =>
    binder.within({ grantsToSelf: subject.kind === 'self' }, () =>
      draft.changes.map((change) =>
        // A leave to cast "a card" picks nothing now.
        change.kind === 'may-play' && change.what.kind === 'choice' && !binder.resolving
          ? binder.field('change', { ...change, what: change.what.from })
          : binder.within({ zoneless: change.kind === 'cant' }, () => binder.field('change', change)),
      ),
    );
  const changes = binder.discourse.describe(subject).plural ? takingEach(binder, subject, AFFECTED, bind) : bind();
  return { ...draft, subject, changes, condition: binder.field('condition', draft.condition) };
}

function bindReplacement(binder: Binder, draft: Continuous, change: Extract<Change, { kind: 'replace' }>): Continuous {
  const { discourse } = binder;
  const [whole] = binder.events([{ [change.role]: draft.subject, ...change.event }]);
  const { [change.role]: subject = draft.subject, ...event } = whole as EventPattern;
  if (change.how.kind === 'prevent') {
    const what = discourse.describe(subject);
    discourse.done.push({
      deed: 'prevent',
      name: () => EVENT.amount,
      what,
      counts: false,
      amount: variable(EVENT.amount),
    });
  }
  const how = binder.within({ resolving: true, targetsIf: binder.resolving ? binder.targetsIf : 'never' }, () =>
    binder.fields(change.how),
  );
  discourse.forget(({ origin }) => binder.resolving && (origin === 'event' || origin === 'second-party'));
  if (binder.resolving) discourse.done = discourse.done.filter(({ deed }) => deed !== 'event' && deed !== 'prevent');
  return {
    ...draft,
    subject,
    changes: [{ ...change, event, how }],
    condition: binder.field('condition', draft.condition),
  };
}
