import { whyNotCovered } from '../../../../engine/continuous';
import { selects } from '../../../../engine/evaluate';
import { isPlayer } from '../../../../engine/objects';
import type { Coverage, EffectView } from '../../../../engine/table';
import { defineMessages, type Message } from '../../../../text/message';
import { describeChanges } from '../../model/describe';
import { AFFECTED } from '../../model/names';
import { isLayerChange } from '../../model/scope';
import { colorName, keywordName, subtypeName, typeName, zoneName } from '../../model/terms';
import type { Filter } from '../../model/vocabulary';
import { spelledOut } from '../layers/spelledOut';
import { stillExists } from '../layers/staticEffects';
import type { MagicGame } from '../state/game';
import type { ActiveEffect, Entity, GameObject } from '../state/play';

const say = defineMessages({
  summary: { en: '{changes}', ja: '{changes}' },
  isNot: { en: 'it is not {what}', ja: '{what}ではない' },
  is: { en: 'it is {what}', ja: '{what}である' },
  ofType: { en: 'of the type {type}', ja: '{type}' },
  lacks: { en: 'it does not have {what}', ja: '{what}を持っていない' },
  has: { en: 'it has {what}', ja: '{what}を持っている' },
  elsewhere: { en: 'it is not in the {zone}', ja: '{zone}にない' },
  controller: { en: 'the other player controls it', ja: 'もう一方のプレイヤーがコントロールしている' },
  itself: { en: 'the effect leaves it out', ja: '効果から除かれている' },
  condition: { en: "the effect's condition is not met", ja: '効果の条件を満たしていない' },
  lostAbility: { en: 'its source has lost the ability', ja: '発生源がその能力を失っている' },
  tooLate: { en: "it came to match only after the effect's layer", ja: '効果の種類別より後で条件に合うようになった' },
});

function wordFor(filter: Filter): Message | undefined {
  if (filter.kind === 'color') return colorName(filter.color);
  if (filter.kind === 'supertype') return typeName(filter.supertype);
  if (filter.kind === 'type') return say.ofType({ type: typeName(filter.type) });
  return filter.kind === 'subtype' ? say.ofType({ type: subtypeName(filter.subtype) }) : undefined;
}

/** The first part of a filter that the object fails, in words. */
function mismatch(game: MagicGame, object: GameObject, filter: Filter, effect: ActiveEffect): Message | undefined {
  if (game.matches(object, filter, effect.frame)) return undefined;
  if (filter.kind === 'and') return filter.of.map((part) => mismatch(game, object, part, effect)).find((it) => it);
  if (filter.kind === 'in') return say.elsewhere({ zone: zoneName(filter.zone) });
  if (filter.kind === 'controlled-by') return say.controller();
  const inner = filter.kind === 'not' ? filter.filter : filter;
  if (inner.kind === 'is' && inner !== filter) return say.itself();
  if (inner.kind === 'has-keyword')
    return (inner === filter ? say.lacks : say.has)({ what: keywordName(inner.keyword) });
  const what = wordFor(inner);
  return what && (inner === filter ? say.isNot : say.is)({ what });
}

function hasEnded(game: MagicGame, effect: ActiveEffect): boolean {
  return effect.held ? !game.board.effects.includes(effect) : effect.ended;
}

/** The cards that an effect on a player lets them play are covered through that player. */
function coversThroughPlayer(game: MagicGame, { node, frame }: ActiveEffect, object: GameObject): boolean {
  return node.changes.some((change) => change.kind === 'may-play' && selects(game, change.what, object, frame));
}

function coverage(game: MagicGame, effect: ActiveEffect, entity: Entity): Coverage {
  const { node, frame } = effect;
  const [rule] = effect.rules;
  if (hasEnded(game, effect)) {
    const isLost = effect.held && frame.source && !frame.source.gone && !stillExists(game, effect);
    return { miss: 'ended', rule: effect.held ? '611.3b' : '611.2a', note: isLost ? say.lostAbility() : undefined };
  }
  frame.bound.set(AFFECTED, [entity]);
  const now = whyNotCovered(game, effect, entity);
  // What an effect in the layers covers is what the layers found, at its own turn among them.
  const inLayers =
    !isPlayer(entity) && node.changes.some(isLayerChange)
      ? game.board.applied.get(effect)?.includes(entity)
      : undefined;
  if (inLayers ?? !now) return { rule };
  if (!isPlayer(entity) && coversThroughPlayer(game, effect, entity)) return { rule };
  if (!now) return { miss: 'no-match', rule: '613.1', note: say.tooLate() };
  if (now !== 'no-match') return { miss: now, rule: now === 'new-object' ? '400.7' : rule };
  const note =
    node.subject.kind === 'all' && !isPlayer(entity) ? mismatch(game, entity, node.subject.filter, effect) : undefined;
  return {
    miss: now,
    rule,
    note: note ?? (node.condition && selects(game, node.subject, entity, frame) ? say.condition() : undefined),
  };
}

export function effectViews(game: MagicGame): EffectView[] {
  const current = game.board.effects.filter((effect) => game.staticEffects.has(effect) || !effect.held);
  const past = [...game.staticEffects, ...game.endedEffects].filter((effect) => !current.includes(effect));
  return [...current, ...past]
    .filter((effect) => effect.origin)
    .map((effect) => ({
      origin: effect.origin,
      scope: effect.scope,
      summary: say.summary({
        changes: describeChanges(
          effect.node.changes.map((change) =>
            hasEnded(game, effect) ? change : spelledOut(game, change, effect.frame),
          ),
        ),
      }),
      ended: hasEnded(game, effect),
      coverage: (entity) => coverage(game, effect, entity as Entity),
    }));
}
