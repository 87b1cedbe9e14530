import { copyFrame } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import type { Effect } from '../../model/vocabulary';
import { moveEvent } from '../events/moves';
import { propose, QUIETLY } from '../events/propose';
import {
  all,
  bound,
  ENCODED,
  gain,
  HITS_PLAYER,
  inZone,
  is,
  later,
  may,
  oneOf,
  SACRIFICE_SELF,
  SELF,
  sequence,
  when,
  YOU,
  yourStep,
  yours,
} from '../keywords/phrases';
import { reworded } from '../layers/changeText';
import { modelOf, printed } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf, namesOf } from '../state/naming';
import type { Entity, Frame, GameObject, Part, StackEntry } from '../state/play';
import { has, hasSubtype, isPermanentCard } from '../state/traits';
import { checkAscend, settle } from '../turn/stateChecks';
import { noteLost } from '../verbs/illegalTargets';
import { shareName } from '../verbs/shares';
import { madeCard } from '../verbs/tokenVerbs';
import { leaveStack } from './spellVerbs';
import { isOverloaded, nameOfSlot, targetRefusals, targetsOf } from './targets';

const say = defineMessages({
  spell: { en: '{name} resolves', ja: '{name}を解決' },
  ability: { en: 'an ability of {name} resolves', ja: '{name}の能力を解決' },
  half: { en: '{name}', ja: '{name}' },
  noTargets: {
    en: '{name} does not resolve: no target is legal any more ({targets})',
    ja: '{name}は解決されない：対象がすべて不適正になった（{targets}）',
  },
  countered: {
    en: '{name} is countered: no target is legal any more ({targets})',
    ja: '{name}は打ち消された：対象がすべて不適正になった（{targets}）',
  },
  condition: { en: 'no effect: the condition no longer holds', ja: '効果なし：条件を満たさなくなった' },
});

/** 608.2b: every target is checked once, before anything happens. */
function legalTargets(game: MagicGame, entry: StackEntry, part: Part): Entity[][] {
  const frame = copyFrame(entry.frame);
  return (part.script.targets ?? []).map((slot, index) => {
    const targets = part.targets[index] ?? [];
    frame.bound.set(nameOfSlot(part.script, index), targets);
    return targets.filter((target) => targetRefusals(game, entry, slot, target, frame).length === 0);
  });
}

function performPart(
  game: MagicGame,
  entry: StackEntry,
  part: Part,
  legal: readonly (readonly Entity[])[],
  resolving: Frame,
): void {
  const frame = { ...resolving, origin: part.origin };
  for (const [index, slot] of (part.script.targets ?? []).entries()) {
    const name = nameOfSlot(part.script, index);
    const chosen = part.targets[index] ?? [];
    // 702.96a: an overloaded spell says "each" for "target".
    const targets = isOverloaded(entry)
      ? game.select(slot.what, frame).filter((it) => it !== entry.object)
      : (legal[index] ?? []);
    frame.bound.set(name, targets);
    noteLost(frame, name, targets.length === 0 ? chosen : []);
    for (const [at, share] of (part.shares[index] ?? []).entries())
      frame.variables.set(shareName(name, chosen[at] as Entity), share);
  }
  game.perform(part.script.effect, frame);
}

/** The left half and then the right, with no state-based actions and no triggers between them (702.102d). */
function performParts(game: MagicGame, entry: StackEntry, legal: readonly Entity[][][], frame: Frame): void {
  const { card, status } = entry.object;
  const performHalf = (half: number): void => {
    for (const [index, part] of entry.parts.entries())
      if (part.half === half) performPart(game, entry, part, legal[index] ?? [], frame);
  };
  if (!status.fused || !card.definition) {
    performHalf(0);
    return;
  }
  for (const [half, { names }] of printed(card.definition).faces.entries()) {
    const origin = { card, printedOn: card.definition, at: card.definition.source.faces[half]?.name.span };
    game.record('half', say.half({ name: names }), {
      origin,
      cards: [card],
      rule: game.options.edition === '2013' ? '702.100d' : '702.102d',
    });
    game.nested(() => performHalf(half));
  }
}

/** What the keywords that were paid for a permanent spell do to the permanent. */
function keywordEffectsOn(spell: GameObject): Effect[] {
  const paid = spell.status.casting?.paid ?? [];
  const effects: Effect[] = [];
  if (paid.includes('dash')) effects.push(later('end', { kind: 'move', what: SELF, to: 'hand' }));
  if (paid.includes('blitz')) effects.push(later('end', SACRIFICE_SELF));
  if (paid.includes('warp'))
    effects.push(
      later('end', sequence({ kind: 'move', what: SELF, to: 'exile' }, { kind: 'keyword-action', action: 'warp' })),
    );
  if (spell.status.waiting === 'suspend')
    effects.push({
      kind: 'continuous',
      subject: SELF,
      changes: [gain('haste')],
      duration: { kind: 'as-long-as', condition: { kind: 'matches', what: SELF, filter: yours() } },
    });
  return effects;
}

/** 608.3. */
function resolvePermanent(game: MagicGame, entry: StackEntry, host: Entity | undefined, frame: Frame): void {
  const spell = entry.object;
  const { casting, faceDown, bestowed } = spell.status;
  const prepare = (after: GameObject): void => {
    Object.assign(after, { face: spell.face || after.face, attachedTo: host });
    Object.assign(after.status, { casting, faceDown, bestowed: bestowed && host !== undefined });
  };
  const move = moveEvent(
    game,
    spell,
    'battlefield',
    { cause: undefined, origin: frame.origin },
    frame.controller,
    prepare,
  );
  if (spell.card.nature === 'copy' && move.after) {
    // 707.10f: a copy of a permanent spell becomes a token.
    const token = game.newToken(
      madeCard(
        game,
        spell.status.copied?.traits ?? move.after.status.base ?? game.traits(spell),
        frame.controller,
        'token',
      ),
      frame.controller,
    );
    prepare(token);
    token.status.frozen = move.after.status.frozen;
    propose(game, [{ ...move, subject: token, after: token, from: undefined }]);
  } else {
    propose(game, [move]);
  }
  const source = spell.next;
  if (source?.zone === 'battlefield')
    for (const effect of keywordEffectsOn(spell)) game.perform(effect, { ...frame, source });
}

/** 702.99a. */
function encode(game: MagicGame, entry: StackEntry, frame: Frame): void {
  if (
    !game.offer(
      frame.controller,
      { kind: 'choose', player: YOU, what: oneOf(all(yours(is('creature')))), as: '(host)' },
      frame,
    )
  )
    return;
  const exiled = leaveStack(game, entry, 'exile', { cause: undefined, origin: frame.origin });
  if (!exiled) return;
  frame.bound.set(ENCODED, [exiled]);
  const ability = when(HITS_PLAYER, may({ kind: 'cast', player: YOU, what: bound(ENCODED), copy: true, free: true }));
  const duration = {
    kind: 'as-long-as',
    condition: { kind: 'matches', what: bound(ENCODED), filter: inZone('exile') },
  } as const;
  game.perform({ kind: 'continuous', subject: bound('(host)'), changes: [{ kind: 'gain', ability }], duration }, frame);
}

/** The inset face of an adventurer is one even if its type line does not say so. An Omen has the same layout. */
function isAdventure(game: MagicGame, spell: GameObject): boolean {
  const traits = game.traits(spell);
  const isInset = spell.face > 0 && modelOf(spell.card)?.layout === 'adventure';
  return hasSubtype(traits, 'Adventure') || (isInset && !hasSubtype(traits, 'Omen'));
}

/** 608.2n, and the keywords that send a resolved spell elsewhere. */
function putAway(game: MagicGame, entry: StackEntry, frame: Frame): void {
  const spell = entry.object;
  const { casting } = spell.status;
  if (entry.kind !== 'spell' || spell.gone || spell.card.nature !== 'card') return;
  if (has(game, spell, 'cipher')) encode(game, entry, frame);
  if (spell.gone) return;
  const details = { cause: undefined, origin: frame.origin };
  if (casting?.paid.includes('buyback')) {
    leaveStack(game, entry, 'hand', details);
  } else if (isAdventure(game, spell)) {
    const exiled = leaveStack(game, entry, 'exile', details);
    if (exiled?.zone === 'exile') exiled.status.waiting = 'adventure';
  } else if (hasSubtype(game.traits(spell), 'Omen')) {
    propose(game, [moveEvent(game, spell, 'library', { ...details, position: 'shuffled' })]);
  } else if (has(game, spell, 'rebound') && casting?.from === 'hand' && spell.card.owner === frame.controller) {
    const source = leaveStack(game, entry, 'exile', details);
    const effect = may({ kind: 'cast', player: YOU, what: SELF, free: true });
    if (source)
      game.perform({ kind: 'delayed', events: [yourStep('upkeep')], script: { effect } }, { ...frame, source });
  }
}

function carryOut(game: MagicGame, entry: StackEntry): void {
  const { object, kind } = entry;
  const isSpell = kind === 'spell';
  const frame = isSpell ? { ...entry.frame, controller: game.controllerOf(object) } : entry.frame;
  const { origin } = frame;
  for (const effect of game.effects) {
    if (!effect.lockedSet?.has(object) || !effect.node.changes.some((change) => change.kind === 'text')) continue;
    entry.parts = entry.parts.map((part) => ({ ...part, script: reworded(part.script, effect.frame) }));
  }
  if (entry.condition && !game.holds(entry.condition, frame)) {
    game.record('nothing', say.condition(), { origin, rule: '603.4' });
    return;
  }
  const targets = targetsOf(entry);
  const legal = entry.parts.map((part) => (targets.length > 0 ? legalTargets(game, entry, part) : []));
  if (targets.length > 0 && legal.flat(2).length === 0 && !object.status.bestowed) {
    const args = { name: nameOf(object), targets: namesOf([...new Set(targets)]) };
    const isCountered = isSpell && game.options.edition === '2013';
    game.record(isCountered ? 'countered' : 'nothing', isCountered ? say.countered(args) : say.noTargets(args), {
      origin,
      cards: [object.card],
      rule: '608.2b',
    });
    return;
  }
  if (isSpell && isPermanentCard(game.traits(object))) {
    resolvePermanent(game, entry, legal.flat(2)[0], frame);
    return;
  }
  if (isSpell && has(game, object, 'ascend')) checkAscend(game, frame.controller);
  performParts(game, entry, legal, frame);
  putAway(game, entry, frame);
}

export function resolveTop(game: MagicGame): void {
  const entry = game.stack.at(-1);
  if (!entry) return;
  game.step();
  const { object, frame } = entry;
  const name = nameOf(entry.kind !== 'spell' && frame.source ? frame.source : object);
  game.record('resolving', say[entry.kind === 'spell' ? 'spell' : 'ability']({ name }), {
    origin: frame.origin,
    cards: [object.card],
    rule: '608.2',
  });
  game.nested(() => {
    carryOut(game, entry);
    leaveStack(game, entry, 'graveyard', QUIETLY);
  });
  settle(game);
}

export function resolveAll(game: MagicGame): void {
  while (game.stack.length > 0 && game.losers.size === 0) resolveTop(game);
}
