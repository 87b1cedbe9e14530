import type { Node } from '../../../../model/nodes';
import type { Span } from '../../../../text/span';
import type { Ability, Script, TargetSlot } from '../../model/abilities';
import type { EventPattern } from '../../model/events';
import { ACTOR, targetName, X } from '../../model/names';
import type { DescribedToken } from '../../model/tokens';
import type { Condition, Effect, Quantity, Selector } from '../../model/vocabulary';
import { antecedents, type Use } from './antecedents';
import { bindEffect } from './bindEffect';
import { bound, type Discourse, variable } from './discourse';
import { type Mention, type Mentioned, mentionOf, type Pronoun, thatAmount } from './mentions';
import { hasPart, isPlaced, ON_BATTLEFIELD, SELF, union } from './nouns';
import { refuse, report } from './problems';
import { amountFor, type Noun, otherFor, restFor, resultFor, withChosenWord } from './references';
import { nounsOf, type Referent } from './referents';
import { contains, type Fields } from './rewrite';

export interface Surroundings {
  /** The whole ability, which takes the blame where no smaller part has a place. */
  readonly span: Span;
  /** Whether the card's name means the object that has this ability. */
  readonly nameIsSelf: boolean;
  /** Whether a pronoun could mean something on an earlier line. */
  readonly continues: boolean;
  /** Whether another ability of the card may have exiled cards. */
  readonly linked: boolean;
  readonly earlier: readonly Ability[];
  readonly bindGranted: (ability: Ability, toSelf: boolean) => readonly Ability[];
}

export interface Subject {
  readonly draft: Selector;
  bound?: Selector | undefined;
}

/** A "where X is". Its uses share one node, which becomes a variable if more than one verb needs it. */
export interface DefinedX {
  readonly draft: Quantity;
  readonly steps: Effect[];
  value?: Quantity | undefined;
  step?: number | undefined;
  inline?: boolean | undefined;
}

const EFFECT_FIELDS: ReadonlySet<string> = new Set(['effect', 'then', 'otherwise', 'win', 'lose', 'steps']);
const ASIDES: ReadonlySet<string> = new Set([
  'filter',
  'quality',
  'amount',
  'count',
  'times',
  'power',
  'toughness',
  'left',
  'right',
  'duration',
]);
const NOUNS: ReadonlySet<string> = new Set(['all', 'self', 'host', 'top', 'each-player', 'described', 'predefined']);
const CHOSEN: ReadonlySet<string> = new Set(['chosen', 'chosen-color', 'types', 'colors']);
const PLAYERS: ReadonlySet<string> = new Set([
  'opponent',
  'defending-player',
  'turn-player',
  'controller-of',
  'owner-of',
]);

function hasStats({ types, power, abilities = [] }: DescribedToken): boolean {
  return (
    !types.includes('creature') ||
    power !== undefined ||
    abilities.some((it) => contains(it, ({ kind }) => kind === 'base-pt'))
  );
}

/** Copies a draft, putting in the place of each mention what it means. */
export class Binder {
  /** Whether the text being bound happens once, as opposed to being true for as long as it is there. */
  resolving = true;
  /** Whether a cost has given X a value. */
  hasX = false;
  x: DefinedX | undefined;
  subject: Subject | undefined;
  /** What the verb being bound has named so far. Absent outside a verb. */
  siblings: Referent[] | undefined;
  lastDamage: { readonly source: Selector; readonly to: Selector } | undefined;
  /** Whether "that many" was used since this was last cleared. */
  echoed = false;
  /** Whether a verb is being done by several players, so that its subject now means each of them. */
  acting = false;
  /** Whether a granted ability goes to the card itself. */
  grantsToSelf = false;
  /** Whether a noun may go without a zone, as in an event. */
  zoneless = false;
  /** The condition under which targets are chosen, or `never` where there can be none. */
  targetsIf: Condition | 'never' | undefined;
  at: Span;
  private aside = false;
  private declaring = false;
  private sawNoun = false;
  private readonly targetsAt = new Map<Span, Referent>();
  /** The noun being bound, and whether it describes a target. */
  private noun: Noun = { nouns: [], isTarget: false, isPermanent: false };
  private open: { readonly slots: TargetSlot[]; readonly first: number; readonly declared: Referent[] } | undefined;

  constructor(
    readonly discourse: Discourse,
    readonly surroundings: Surroundings,
  ) {
    this.at = surroundings.span;
  }

  /** Runs `bind` with some of the binder's settings changed. */
  within<T>(settings: Partial<Binder>, bind: () => T): T {
    const before: Fields = {};
    for (const key in settings) before[key] = (this as unknown as Fields)[key];
    Object.assign(this, settings);
    const result = bind();
    Object.assign(this, before);
    return result;
  }

  /** A mode counts its targets from 0. */
  script(draft: Script, isMode = false): Script {
    const outer = this.open;
    const first = outer && !isMode ? outer.first + outer.slots.length : 0;
    const open = { slots: [], first, declared: [] as Referent[] };
    this.open = open;
    const effect = this.within({ targetsIf: undefined }, () => bindEffect(this, draft.effect));
    // A target that nothing used means that its pronoun went elsewhere.
    if (open.slots.length < open.declared.length) refuse(report.unsureReference(this.at));
    this.discourse.forget((referent) => open.declared.includes(referent));
    this.open = outer;
    const hasTargets = open.slots.length > 0;
    return {
      targets: hasTargets ? open.slots : undefined,
      firstTarget: (hasTargets && first) || undefined,
      effect,
      at: draft.at,
    };
  }

  events(drafts: readonly EventPattern[]): EventPattern[] {
    const events = this.within({ zoneless: true }, () => drafts.map((event) => this.fields(event)));
    this.discourse.introduceEvents(events);
    return events;
  }

  /** Binds each field in the order in which it was written. */
  fields<T extends object>(node: T): T {
    const result: Fields = {};
    for (const key in node) result[key] = this.field(key, node[key]);
    return result as T;
  }

  field<T>(key: string, value: T, use: Use = 'any'): T {
    if (typeof value !== 'object' || value === null || key === 'at') return value;
    if (key === 'script') return this.within({ resolving: true }, () => this.script(value as unknown as Script)) as T;
    if (key === 'ability' || key === 'abilities') {
      const abilities = ([value].flat() as Ability[]).flatMap((it) => this.granted(it));
      if (key === 'ability' && abilities.length !== 1) refuse(report.unsureReference(this.at));
      return (key === 'ability' ? abilities[0] : abilities) as T;
    }
    if (Array.isArray(value)) return value.map((item) => this.field(key, item, use)) as T;
    if (EFFECT_FIELDS.has(key)) return bindEffect(this, value as unknown as Effect) as T;
    const wasAside = this.aside;
    this.aside ||= ASIDES.has(key);
    const result = this.node(value as unknown as Node, key, use);
    this.aside = wasAside;
    return result as T;
  }

  /** A target that is numbered when it is first used. */
  declare(mentioned: Selector): Referent {
    const mention = mentionOf(mentioned);
    const at = (mentioned as Node).at ?? this.at;
    const { open, targetsIf } = this;
    this.sawNoun = true;
    if (mention?.type !== 'target' || !open || targetsIf === 'never') return refuse(report.misplacedTarget(at));
    if (this.x) this.x.inline = true;
    const wasAside = this.aside;
    this.aside = true;
    this.declaring = true;
    const slot = { ...this.within({ zoneless: false }, () => this.fields(mention.slot)), onlyIf: targetsIf, at };
    this.aside = wasAside;
    this.declaring = false;
    if (this.x && this.x.value === undefined) this.x.inline = false;
    let name: string | undefined;
    const what = { ...this.discourse.describe(slot.what), plural: (slot.count ?? 1) !== 1 };
    const referent = this.discourse.introduce('target', what, () => {
      name ??= targetName(open.first + open.slots.push(slot) - 1);
      return name;
    });
    open.declared.push(referent);
    return referent;
  }

  /** A keyword's number belongs to the text that grants it; any other ability is a text of its own. */
  private granted(ability: Ability): readonly Ability[] {
    if (ability.kind !== 'keyword') return this.surroundings.bindGranted(ability, this.grantsToSelf);
    if (ability.keyword === 'flashback' && !ability.cost) refuse(report.keywordWithoutCost(this.at));
    return ability.cost ? this.surroundings.bindGranted(ability, true) : [this.fields(ability)];
  }

  private node(node: Node, key: string, use: Use): unknown {
    if (node.kind === 'unbound') return this.mention(node as Mentioned, use);
    if (node.kind === undefined && key === 'event') return this.within({ zoneless: true }, () => this.fields(node));
    const selector = node as Selector;
    this.sawNoun ||= NOUNS.has(node.kind);
    if (selector.kind === 'self' || selector.kind === 'host') return this.speakOf({ kind: selector.kind });
    if (selector.kind === 'all' && !this.zoneless && !isPlaced(selector.filter))
      refuse(report.cardWithoutZone(this.at));
    if (selector.kind === 'choice' && !this.resolving) refuse(report.effectWithoutOccasion(this.at));
    if (node.kind === 'mana' && (node as { mana?: readonly string[] }).mana?.includes('X') && this.x)
      return this.manaX(node);
    if (node.kind === 'chosen-number' && !contains(this.surroundings.earlier, ({ kind }) => kind === 'choose-number'))
      return this.mention(thatAmount(), use);
    const chosen = CHOSEN.has(node.kind) && withChosenWord(node, this.discourse, this.surroundings.earlier, this.at);
    if (chosen) return chosen;
    if (node.kind === 'described' && !hasStats(node as DescribedToken)) refuse(report.tokenWithoutStats(this.at));
    if ('spell' in node) {
      const { spell, ...quantity } = this.fields(node as Node & { spell: Selector });
      if (spell.kind === 'self') return quantity;
      const { zone, plural } = this.discourse.describe(spell);
      return quantity.kind === 'mana-spent' && zone === 'stack' && !plural
        ? { ...quantity, of: spell }
        : refuse(report.unsureReference(this.at));
    }
    if (selector.kind === 'all') {
      const outer = this.noun;
      this.noun = {
        nouns: nounsOf(selector.filter),
        isTarget: this.declaring,
        isPermanent: hasPart(selector.filter, ON_BATTLEFIELD),
      };
      this.declaring = false;
      const result = this.fields(selector);
      this.noun = outer;
      return result;
    }
    if (!PLAYERS.has(node.kind)) return this.fields(node);
    const player = 'of' in selector ? { kind: selector.kind, of: this.passing(selector.of as Selector) } : selector;
    this.discourse.introducePlayer(player as Selector, this.aside);
    return player;
  }

  /** {X}, where X is defined, is {1} that many times. */
  private manaX(part: Node): unknown {
    if ((part as unknown as { mana: readonly string[] }).mana.length > 1) refuse(report.undefinedX(this.at));
    return { kind: 'mana', mana: ['1'], times: this.valueOfX(this.at) };
  }

  private passing(of: Selector): Selector {
    return this.within({ siblings: undefined }, () => this.field('of', of, 'controller'));
  }

  private speakOf(selector: Selector): Selector {
    const referent = this.discourse.known(selector);
    if (referent) this.discourse.raise(referent, this.aside);
    if (referent && !this.aside) this.siblings?.push(referent);
    return selector;
  }

  private mention(node: Mentioned, use: Use): Selector | Quantity {
    const { mention, at = this.at } = node;
    const { discourse } = this;
    switch (mention.type) {
      case 'target': {
        // A builder may copy a phrase, as for each of "artifacts and creatures target player controls".
        const referent = (node.at && this.targetsAt.get(node.at)) ?? this.declare(node);
        if (node.at) this.targetsAt.set(node.at, referent);
        return this.speakOf(referent.selector());
      }
      case 'pronoun':
        return this.pronoun(mention, use, false, at);
      case 'subject':
        return this.boundSubject(use, at);
      case 'own-name':
        return this.surroundings.nameIsSelf ? this.speakOf(SELF) : refuse(report.unsureReference(at));
      case 'other':
        return otherFor(this.noun, discourse, at);
      case 'rest':
        return restFor(discourse, at);
      case 'result':
        return this.speakOf(resultFor(mention, discourse, this.surroundings.linked, at));
      case 'amount':
        this.echoed = true;
        return amountFor(mention.deed, discourse, at);
      case 'same-recipient':
        return this.lastDamage?.to ?? refuse(report.unsureReference(at));
      case 'x':
        return this.valueOfX(at);
    }
  }

  boundSubject(use: Use, at: Span): Selector {
    const { subject } = this;
    if (!subject) return { kind: 'you' };
    if (this.acting) return bound(ACTOR);
    const mention: Mention | undefined = mentionOf(subject.draft);
    subject.bound ??=
      mention?.type === 'pronoun'
        ? this.pronoun(mention, use, true, (subject.draft as Node).at ?? at)
        : this.within({ subject: undefined }, () => this.field('subject', subject.draft, use));
    return this.speakOf(subject.bound);
  }

  private pronoun(word: Pronoun, use: Use, isSubject: boolean, at: Span): Selector {
    const { discourse, subject, siblings, lastDamage } = this;
    const found = antecedents(word, discourse.referents, {
      use,
      subject: subject?.bound && discourse.known(subject.bound),
      isSubject,
      siblings: (!this.aside && siblings) || [],
      lastSource: lastDamage && discourse.known(lastDamage.source),
    });
    if (found.length === 0) {
      const alone = !this.surroundings.continues && !this.sawNoun && discourse.referents.length === 0;
      refuse(alone ? report.pronounWithoutAntecedent(at) : report.unsureReference(at));
    }
    if (found.some((it) => it.isOutOfReach)) refuse(report.unsureReference(at));
    const [pile] = found;
    const taken =
      word.among && discourse.referents.some((it) => it.picked && it.movedTo && it.order > (pile?.order ?? 0));
    const meant = union(...found.map((referent) => this.speakOf(referent.selector())));
    return taken ? { kind: 'rest', of: meant } : meant;
  }

  private valueOfX(at: Span): Quantity {
    const { x } = this;
    if (!x) return this.hasX ? variable(X) : refuse(report.undefinedX(at));
    if (x.value === undefined) {
      x.value = { kind: 'sum', of: [this.within({ x: undefined }, () => this.field('amount', x.draft))] };
      x.step = this.discourse.step;
    } else if (x.step !== this.discourse.step && !x.inline && this.resolving) {
      const name = this.discourse.newName();
      const shared = x.value as unknown as { of: Quantity[] };
      x.steps.unshift({ kind: 'note', amount: shared.of[0], as: name });
      shared.of = [variable(name)];
      x.inline = true;
    }
    return x.value;
  }
}
