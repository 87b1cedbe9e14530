import { newFrame, type Origin, type Player } from '../../../../engine/objects';
import { type Refusal, UnsupportedPlay } from '../../../../engine/stops';
import { sameMeaning } from '../../../../model/nodes';
import { defineMessages, type Message } from '../../../../text/message';
import type { Cost } from '../../model/costs';
import { KEYWORDS, type Keyword } from '../../model/keywords';
import { keywordName, keywordNamed, zoneName } from '../../model/terms';
import type { Filter, Zone } from '../../model/vocabulary';
import { all, doing, handOf, is, mana, oneOf, YOU, yours } from '../keywords/phrases';
import { costsMana, pricedKeyword } from '../keywords/pricedKeyword';
import { FACE_DOWN_KEYWORDS } from '../keywords/writeOut';
import type { Rule } from '../layers/board';
import { modelOf, printed } from '../layers/printed';
import type { MagicGame } from '../state/game';
import { nameOf } from '../state/naming';
import type { GameObject, Traits } from '../state/play';
import { blame, findKeyword, type HeldKeyword, keywordsOf } from '../state/traits';
import { leastLimited, permissions, zoneRefusal } from './permissions';

const say = defineMessages({
  whichKicker: {
    en: '{name} has several kicker costs: write the mana cost to pay after "kicker", or "kicker" once for each',
    ja: '{name}には複数のキッカー・コストがあります。「kicker」の後に支払うマナ・コストを書くか、コストの数だけ「kicker」を書いてください',
  },
  noKeyword: { en: '{name} has no {keyword} cost', ja: '{name}には{keyword}コストがない' },
  needsKeyword: {
    en: '{name} can be cast from the {zone} only with {keyword}',
    ja: '{name}は{keyword}でのみ{zone}から唱えられる',
  },
  onlyFrom: { en: '{keyword} works only from the {zone}', ja: '{keyword}は{zone}からでしか使えない' },
  notFree: {
    en: 'nothing lets {name} be cast without paying its mana cost',
    ja: '{name}をマナ・コストを支払わずに唱えられる効果がない',
  },
  twoAlternatives: { en: 'only one alternative cost can be paid', ja: '代替コストは１つしか支払えない' },
  condition: { en: 'the condition of {keyword} is not met', ja: '{keyword}の条件を満たしていない' },
  notFuse: { en: '{name} has no fuse', ja: '{name}は融合を持たない' },
  fuseFromHand: {
    en: "a card can be fused only from its caster's own hand",
    ja: '融合できるのは自分の手札から唱えるときだけである',
  },
  backFace: { en: "that face of {name} can't be cast in this way", ja: '{name}のその面はこの方法では唱えられない' },
  free: { en: 'without paying its mana cost', ja: 'マナ・コストを支払わない' },
  alternative: { en: 'alternative cost', ja: '代替コスト' },
  additional: { en: 'additional cost', ja: '追加コスト' },
});

export interface CastRequest {
  readonly player: Player;
  readonly object: GameObject;
  readonly face: number | 'fused';
  /** As written in a scenario. */
  readonly with: readonly string[];
  readonly free: boolean;
  /** Of two instances of a keyword with an alternative cost, the later one is paid. */
  readonly lastGained?: true | undefined;
  /** A resolving effect tells the player to cast it, so neither its zone nor the timing matters (608.2g). */
  readonly instructed?: { readonly cost: Cost | undefined; readonly origin: Origin | undefined } | undefined;
}

export interface NamedCost {
  readonly cost: Cost;
  readonly label: Message;
  readonly origin: Origin | undefined;
}

/** The costs with which a spell is cast (601.2b), and what is wrong with casting it so. */
export interface Way {
  alternative: NamedCost | undefined;
  readonly additional: NamedCost[];
  /** The effect whose permission it needs. */
  permission?: Rule<'may-play'> | undefined;
  readonly paid: (Keyword | 'additional-cost')[];
  readonly refusals: Refusal[];
}

const ALTERNATIVE: readonly Keyword[] = [
  'flashback',
  'disturb',
  'escape',
  'foretell',
  'evoke',
  'overload',
  'dash',
  'blitz',
  'warp',
  'bestow',
  'spectacle',
  'surge',
  'morph',
  'megamorph',
  'disguise',
];
const ADDITIONAL: readonly Keyword[] = [
  'kicker',
  'multikicker',
  'buyback',
  'entwine',
  'replicate',
  'offspring',
  'bargain',
  'casualty',
  'retrace',
  'jump-start',
];
const REPEATABLE: readonly Keyword[] = ['multikicker', 'replicate'];
const COSTLESS: readonly Keyword[] = ['convoke', 'improvise', 'delve', 'aftermath', 'plot'];
const FROM_GRAVEYARD: readonly Keyword[] = ['flashback', 'disturb', 'escape', 'retrace', 'jump-start', 'aftermath'];

export const ALTERNATIVE_COST = /^(its |an |the )?alternat(iv)?e( cost)?$|^代替コスト$/i;
export const ADDITIONAL_COST = /^(its |an |the )?additional( cost)?$|^追加コスト$/i;

function costOf({ ability }: HeldKeyword): Cost {
  const sacrifice = (filter: Filter): Cost => [
    doing({ kind: 'sacrifice', player: YOU, what: oneOf(all(yours(filter))) }),
  ];
  const discard = (...of: Filter[]): Cost => [
    doing({ kind: 'discard', player: YOU, what: oneOf(all({ kind: 'and', of: [handOf(YOU), ...of] })) }),
  ];
  if (FACE_DOWN_KEYWORDS.includes(ability.keyword)) return [mana('3')];
  if (ability.keyword === 'retrace') return discard(is('land'));
  if (ability.keyword === 'jump-start') return discard();
  if (ability.keyword === 'casualty')
    return sacrifice({ kind: 'stat', stat: 'power', is: '>=', value: ability.amount ?? 0 });
  if (ability.keyword === 'bargain')
    return sacrifice({ kind: 'or', of: [is('artifact'), is('enchantment'), { kind: 'state', state: 'token' }] });
  return ability.cost ?? [];
}

/** The card where it is now, without what is printed on a face that is not being cast (709.3a). */
function traitsOfFace(game: MagicGame, { object, face }: CastRequest): Traits {
  const traits = game.traits(object);
  const { definition } = object.card;
  if (!definition || face === 'fused' || modelOf(object.card)?.layout === 'transform') return traits;
  const { faces, whole } = printed(definition);
  const own = faces[face] ?? whole;
  if (whole.abilities === traits.abilities) return own;
  return {
    ...own,
    abilities: traits.abilities.filter((held) => own.abilities.includes(held) || !whole.abilities.includes(held)),
  };
}

function isMet(game: MagicGame, keyword: Keyword, { player }: CastRequest): boolean {
  if (keyword === 'spectacle')
    return game.history.some((event) => event.kind === 'lose-life' && event.player !== player);
  return keyword !== 'surge' || game.history.some((event) => event.kind === 'cast' && event.player === player);
}

/** Which instance of a keyword one mention pays. `price` is the mana cost by which the mention names it, if it does. */
function nextToPay(
  way: Way,
  request: CastRequest,
  instances: readonly HeldKeyword[],
  price: string | undefined,
): HeldKeyword | undefined {
  const keyword = instances[0]?.ability.keyword;
  const unpaid = instances.filter(
    ({ ability }) =>
      REPEATABLE.includes(ability.keyword) ||
      !ability.cost ||
      !way.additional.some(({ cost }) => cost === ability.cost),
  );
  if (price) return unpaid.find((held) => costsMana(held, price));
  if (request.lastGained && keyword && ALTERNATIVE.includes(keyword)) return instances.at(-1);
  if (keyword !== 'kicker')
    return instances[keyword && REPEATABLE.includes(keyword) ? 0 : way.paid.filter((it) => it === keyword).length];
  const mentions = request.with.filter((written) => pricedKeyword(written).keyword === keyword).length;
  if (mentions < instances.length && unpaid.some((held) => !sameMeaning(held.ability.cost, unpaid[0]?.ability.cost)))
    throw new UnsupportedPlay(say.whichKicker({ name: nameOf(request.object) }));
  return unpaid[0];
}

function addKeyword(game: MagicGame, way: Way, request: CastRequest, written: string, traits: readonly Traits[]): void {
  const { object } = request;
  const { keyword: named, price } = pricedKeyword(written);
  const instances = named
    ? [
        ...new Set(
          traits.flatMap((it) => [
            ...keywordsOf(it, named),
            ...(named === 'kicker' ? keywordsOf(it, 'multikicker') : []),
          ]),
        ),
      ]
    : [];
  const held = nextToPay(way, request, instances, price);
  const keyword = held?.ability.keyword;
  if (!held || !keyword || ![...ALTERNATIVE, ...ADDITIONAL, ...COSTLESS].includes(keyword)) {
    way.refusals.push({
      message: say.noKeyword({ name: nameOf(object), keyword: named ? keywordName(named) : written }),
      rule: named && KEYWORDS[named].rule,
    });
    return;
  }
  const label = keywordName(keyword);
  const { rule } = KEYWORDS[keyword];
  const zone: Zone | undefined = FROM_GRAVEYARD.includes(keyword)
    ? 'graveyard'
    : keyword === 'foretell'
      ? 'exile'
      : keyword === 'warp'
        ? 'hand'
        : undefined;
  if (zone && zone !== object.zone)
    way.refusals.push({ message: say.onlyFrom({ keyword: label, zone: zoneName(zone) }), rule });
  if (!isMet(game, keyword, request)) way.refusals.push({ message: say.condition({ keyword: label }), rule });
  way.paid.push(keyword);
  const cost = { cost: costOf(held), label, origin: blame(object, held) };
  if (ALTERNATIVE.includes(keyword)) setAlternative(way, cost);
  else if (ADDITIONAL.includes(keyword)) way.additional.push(cost);
}

function setAlternative(way: Way, cost: NamedCost): void {
  if (way.alternative) way.refusals.push({ message: say.twoAlternatives(), rule: '118.9a' });
  way.alternative ??= cost;
}

/** Whether the card's own rules let it be cast from where it is. */
function isAtHand(game: MagicGame, { object, player, face }: CastRequest, way: Way): boolean {
  if (object.card.owner !== player) return false;
  if (object.zone === 'graveyard') return way.paid.some((it) => FROM_GRAVEYARD.includes(it as Keyword));
  const { waiting } = object.status;
  if (object.zone !== 'exile' || !waiting || waiting === 'suspend') return object.zone === 'hand';
  return waiting === 'adventure' ? face === 0 : object.arrivedOnTurn < game.turn;
}

function faceRefusals(game: MagicGame, { object, face, player }: CastRequest, way: Way): Refusal[] {
  const name = nameOf(object);
  const { layout } = modelOf(object.card) ?? {};
  if (face === 'fused') {
    if (layout !== 'split' || !findKeyword(game.traits(object), 'fuse'))
      return [{ message: say.notFuse({ name }), rule: fuseRule(game) }];
    return object.zone === 'hand' && object.holder === player
      ? []
      : [{ message: say.fuseFromHand(), rule: fuseRule(game) }];
  }
  return face > 0 && (layout === 'transform' || layout === 'flip') && !way.paid.includes('disturb')
    ? [{ message: say.backFace({ name }), rule: '712.11' }]
    : [];
}

export function fuseRule(game: MagicGame): string {
  return game.options.edition === '2013' ? '702.100a' : '702.102a';
}

/** The keywords that the card's zone or face implies, so that a scenario need not name them. */
function implied(request: CastRequest, own: Traits): string[] {
  const { waiting } = request.object.status;
  const keywords = [
    ...(findKeyword(own, 'aftermath') ? ['aftermath'] : []),
    ...(waiting === 'foretell' && !request.instructed ? [waiting] : []),
  ];
  return keywords.filter((keyword) => !request.with.some((written) => keywordNamed(written) === keyword));
}

function usePermission(game: MagicGame, request: CastRequest, way: Way, own: Traits, spell: Traits): void {
  const { object, player, free } = request;
  const granted = permissions(game, player, object, spell, 'cast');
  const isPlotted = object.status.waiting === 'plot' && isAtHand(game, request, way);
  const isOpen = isAtHand(game, request, way) || granted.some(({ change }) => !change.free && !change.cost);
  const wantsOther = request.with.some((written) => ALTERNATIVE_COST.test(written));
  const special = granted.find(({ change }) =>
    change.opensNoZone
      ? isOpen && wantsOther
      : free
        ? change.free
        : (change.cost && wantsOther) || (!isOpen && (change.free || change.cost)),
  );
  const printedCost = own.abilities.find(
    ({ ability }) =>
      ability.kind === 'alternative-cost' &&
      (wantsOther || (free && ability.cost.length === 0)) &&
      (!ability.condition || game.holds(ability.condition, newFrame(player, object))),
  );
  if (isPlotted) setAlternative(way, { cost: [], label: keywordName('plot'), origin: undefined });
  else if (special)
    setAlternative(way, {
      cost: special.change.cost ?? [],
      label: special.change.free ? say.free() : say.alternative(),
      origin: special.effect.origin,
    });
  else if (printedCost?.ability.kind === 'alternative-cost')
    setAlternative(way, {
      cost: printedCost.ability.cost,
      label: say.alternative(),
      origin: blame(object, printedCost),
    });
  else if (free) way.refusals.push({ message: say.notFree({ name: nameOf(object) }), rule: '118.9' });
  else if (wantsOther)
    way.refusals.push({ message: say.noKeyword({ name: nameOf(object), keyword: say.alternative() }), rule: '118.9' });
  way.permission = special ?? (isAtHand(game, request, way) ? undefined : leastLimited(granted));
  if (isOpen || special) return;
  const keyword = object.zone === 'graveyard' ? FROM_GRAVEYARD.find((it) => findKeyword(own, it)) : undefined;
  way.refusals.push(
    keyword
      ? {
          message: say.needsKeyword({
            name: nameOf(object),
            zone: zoneName(object.zone),
            keyword: keywordName(keyword),
          }),
          rule: KEYWORDS[keyword].rule,
        }
      : zoneRefusal(object),
  );
}

/** `spell` is what it would be on the stack, face up. */
export function wayOf(game: MagicGame, request: CastRequest, spell: Traits): Way {
  const way: Way = { alternative: undefined, additional: [], paid: [], refusals: [] };
  const own = traitsOfFace(game, request);
  const granted = { ...spell, abilities: spell.abilities.filter((held) => held.grantedBy) };
  for (const written of [...request.with, ...implied(request, own)]) {
    if (!ALTERNATIVE_COST.test(written) && !ADDITIONAL_COST.test(written))
      addKeyword(game, way, request, written, [own, granted]);
  }
  const { instructed, free, object } = request;
  if (!instructed) usePermission(game, request, way, own, spell);
  else if (free || instructed.cost)
    setAlternative(way, {
      cost: instructed.cost ?? [],
      label: free ? say.free() : say.alternative(),
      origin: instructed.origin,
    });
  for (const held of spell.abilities) {
    const { ability } = held;
    if (
      ability.kind !== 'additional-cost' ||
      (ability.optional && !request.with.some((written) => ADDITIONAL_COST.test(written)))
    )
      continue;
    way.additional.push({ cost: ability.cost, label: say.additional(), origin: blame(object, held) });
    way.paid.push('additional-cost');
  }
  way.refusals.push(...faceRefusals(game, request, way));
  return way;
}
