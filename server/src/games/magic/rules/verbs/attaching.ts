import { selects } from '../../../../engine/evaluate';
import { isPlayer, originAt, PLAYERS } from '../../../../engine/objects';
import { defineMessages } from '../../../../text/message';
import { bans, instancesOf, keywordRefusals } from '../events/bans';
import type { MagicGame } from '../state/game';
import { cardsOf, nameOf } from '../state/naming';
import type { Entity, Frame, GameObject } from '../state/play';
import { has, hasSubtype, isType } from '../state/traits';
import { actedOn, objectsActedOn, onBattlefield, pickAmong } from './choosing';
import type { Outcome, VerbOf } from './perform';

const say = defineMessages({
  attached: { en: '{name} was attached to {host}', ja: '{name}を{host}につけた' },
  host: { en: 'What does {name} enchant?', ja: '{name}がエンチャントするものを選んでください' },
});

function fits(game: MagicGame, object: GameObject, host: Entity): boolean {
  const traits = game.traits(object);
  const isCreatureHost = !isPlayer(host) && onBattlefield(host) && isType(game, host, 'creature');
  if (object.status.bestowed) return isCreatureHost;
  if (traits.types.includes('creature') && !has(game, object, 'reconfigure')) return false;
  if (hasSubtype(traits, 'Equipment')) return isCreatureHost;
  if (hasSubtype(traits, 'Fortification')) return isType(game, host, 'land');
  return (
    hasSubtype(traits, 'Aura') &&
    instancesOf(game, object, 'enchant').every(
      ({ ability, frame }) => !ability.what || selects(game, ability.what, host, frame),
    )
  );
}

/** 301.5, 303.4, 702.16c. */
export function canAttach(game: MagicGame, object: GameObject, host: Entity): boolean {
  if (host === object || (!isPlayer(host) && host.gone) || !fits(game, object, host)) return false;
  return (
    bans(game, 'be-attached', host, object).length + keywordRefusals(game, host, 'protection', object).length === 0
  );
}

export function chooseHost(game: MagicGame, aura: GameObject): Entity | undefined {
  const hosts = [
    ...game.battlefield,
    ...(has(game, aura, 'enchant') ? [...PLAYERS, ...game.everythingIn('graveyard')] : []),
  ].filter((host) => canAttach(game, aura, host));
  return pickAmong(game, aura.holder, hosts, 1, 1, say.host({ name: nameOf(aura) }))[0];
}

export function attach(game: MagicGame, verb: VerbOf<'attach'>, frame: Frame): Outcome {
  const objects = objectsActedOn(game, verb.what, frame, { only: onBattlefield });
  const [host] = objects.length > 0 ? actedOn(game, verb.to, frame) : [];
  if (!host) return { what: [] };
  const what = objects.filter((object) => object.attachedTo !== host && canAttach(game, object, host));
  for (const object of what) {
    object.attachedTo = host;
    // 613.7e.
    object.timestamp = game.nextTimestamp();
    game.changed();
    game.record('event', say.attached({ name: nameOf(object), host: nameOf(host) }), {
      origin: originAt(frame, verb.at),
      cards: cardsOf([object, host]),
    });
  }
  return { what };
}
