import { oneOf, type Parser, pattern, phrase, rule, words } from '../../../../parsing/combinators';
import type { EventPattern } from '../../model/events';
import { colorsOf, MANA_OF } from '../../model/mana';
import type { Condition, Filter, Quantity } from '../../model/vocabulary';
import { THE_X } from '../shared/mentions';
import {
  all,
  allHold,
  compare,
  controlledBy,
  count,
  fails,
  inState,
  inZone,
  matches,
  narrowed,
  YOU,
  YOUR_TURN,
} from '../shared/nouns';
import { manaSymbols } from '../shared/symbols';
import { plainArguments } from './arguments';
import { happening } from './events';
import type { Group, Things } from './groups';
import { bound, compared, hasKeyword, ongoing } from './modifiers';
import { type Count, number, numeral } from './numbers';
import { within } from './places';
import { knownObject, player } from './pronouns';
import { anyQuality, color, noQuality } from './qualities';
import { isItself, quantity } from './quantities';
import { type Filled, type Frame, fill, frame } from './roles';
import { allOf, takenFrom } from './selection';
import { things } from './things';

/** Whether the verb is in the affirmative. */
const DOING = oneOf(
  words({ '(いる|いた)': true, '(いない|いなかった)': false }),
  pattern(/い(?=なければ)/, () => true, { initials: 'い' }),
);
const BEING = words({ '(である|の|であった|だった|)': true, '(でない|ではない|でなかった)': false });

const holds = (condition: Condition | undefined, isSo: boolean): Condition | undefined =>
  condition && (isSo ? condition : fails(condition));

function counting(amount: Quantity, wanted: Count | undefined): Condition | undefined {
  if (!wanted) return compare(amount, '>=', 1);
  if (typeof wanted.amount === 'string' || wanted.min) return undefined;
  if (wanted.bound) return compare(amount, wanted.bound === 'most' ? '<=' : '>=', wanted.amount);
  return wanted.amount === 1 ? compare(amount, '>=', 1) : undefined;
}

function present(list: Things | undefined, filter?: Filter): Condition | undefined {
  const parts = list?.map(({ what, known, count: wanted }: Group) => {
    if (known) return filter && matches(what, filter);
    return counting(count(filter ? narrowed(what, filter) : what), wanted);
  });
  return parts?.every((it) => it !== undefined) ? allHold(...parts) : undefined;
}

const controlling = frame(['subject', 'object'], [], ({ subject: [who, other], object }) =>
  who?.sort === 'player' && !other && who.what.kind !== 'each-player'
    ? present(object, controlledBy(who.what))
    : undefined,
);

const PRESENCE: readonly Frame<Condition>[] = [
  frame(['subject', 'to'], [], ({ subject, to }) => {
    const filter = within(to);
    return filter && (subject[0]?.known ? present(subject, filter) : present(takenFrom(subject, filter)));
  }),
  frame(['on', 'counters'], [], ({ on, counters: [first, other] }) => {
    const of = on[0]?.known ? allOf(on) : undefined;
    return of && first && !other
      ? counting({ kind: 'counters-on', counter: first.counter, of }, first.count)
      : undefined;
  }),
];

function presence(roles: Filled, isSo: boolean): Condition | undefined {
  return holds(PRESENCE.flatMap((it) => fill(it, roles) ?? [])[0], isSo);
}

const aboutTheBoard: Parser<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${plainArguments}コントロールして${DOING}`.to((roles, isSo) => holds(fill(controlling, roles), isSo)),
    phrase`${plainArguments}${words({ '(ある|あった|置かれている|置かれていた|出ている|いる|存在する)': true, '(ない|なかった|置かれていない|置かれていなかった|出ていない|いない|存在しない)': false })}`.to(
      presence,
    ),
    phrase`${oneOf<Quantity>(
      quantity,
      phrase`${player}の手札`.to((it) => count(all(inZone('hand', it)))),
      words({ X: THE_X }),
    )}が[、]${bound}${oneOf(BEING, words({ ある: true }))}`.to((left, it, isSo) =>
      holds(compare(left, it.is, it.value), isSo),
    ),
    phrase`${quantity}が[、]${compared}い`.to((left, it) => compare(left, it.is, it.value)),
    phrase`${things}に[、]カード・タイプが[合計]${numeral}種類以上(含まれる|含まれている|ある)`.to((it, least) => {
      const among = allOf(it);
      return among && compare({ kind: 'variety', word: 'card-type', among }, '>=', least);
    }),
    phrase`あなたのターン${BEING}`.to((isSo) => holds(YOUR_TURN, isSo)),
    phrase`あなたが都市の承認を持って${DOING}`.to((isSo) => holds({ kind: 'citys-blessing' }, isSo)),
    phrase`あなたが統治者${BEING}`.to((isSo) => holds({ kind: 'same', left: YOU, right: { kind: 'monarch' } }, isSo)),
    phrase`${words({ 昼: 'day', 夜: 'night' })}${BEING}`.to((is, isSo) => holds({ kind: 'time-of-day', is }, isSo)),
  ),
);

const state: Parser<Filter> = rule(() =>
  oneOf<Filter>(
    ongoing,
    words<Filter>({
      エンチャントされて: inState('enchanted'),
      装備して: inState('equipped'),
      キッカーされて: { kind: 'cast-with', keyword: 'kicker' },
    }),
    phrase`${hasKeyword}を持って`.to((it) => it),
  ),
);

const cardOrSpell = words<Filter | undefined>({ '': undefined, '[・]カード': inState('card'), '[・]呪文': undefined });

const aboutAnObject: Parser<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${knownObject}が[、]${anyQuality}${cardOrSpell}${BEING}`.to((what, filter, _, isSo) =>
      holds(matches(what, filter), isSo),
    ),
    phrase`${knownObject}が[、]${noQuality}ない`.to((what, filter) =>
      filter.kind === 'and' ? matches(what, filter) : undefined,
    ),
    phrase`${knownObject}が[、]${state}${DOING}`.to((what, filter, isSo) => holds(matches(what, filter), isSo)),
    phrase`${knownObject}が${hasKeyword}を${words({ 持つ: true, 持たない: false })}`.to((what, filter, isSo) =>
      holds(matches(what, filter), isSo),
    ),
    phrase`${knownObject}がキッカーされた`.to((what) => matches(what, { kind: 'cast-with', keyword: 'kicker' })),
    phrase`あなたが${knownObject}を[あなたの]${words<'hand' | undefined>({ 手札から: 'hand', '': undefined })}(唱えて|プレイして)${DOING}`.to(
      (what, from, isSo) => holds(matches(what, { kind: 'was-cast', from }), isSo),
    ),
    phrase`${knownObject}を(唱える|プレイする)ために${manaSymbols}が支払われて${DOING}`.to((what, mana, isSo) => {
      const [first] = colorsOf(mana);
      const isOneColor = first && mana.every((it) => it === MANA_OF[first]);
      return isItself(what) && isOneColor
        ? holds(compare({ kind: 'mana-spent', what: first }, '>=', mana.length), isSo)
        : undefined;
    }),
    phrase`${knownObject}を唱えるために${color}マナが${number}点以上支払われて${DOING}`.to((what, it, least, isSo) =>
      isItself(what) ? holds(compare({ kind: 'mana-spent', what: it }, '>=', least), isSo) : undefined,
    ),
  ),
);

const when = words({ 'このターン[に|中に|の間に][、]': undefined, '直前のターン(に|中に)[、]': true });

function history(event: EventPattern, lastTurn: true | undefined, total?: true): Quantity {
  return { kind: 'history', event: { ...event, batch: undefined }, lastTurn, total };
}

const aboutThePast: Parser<Condition> = rule(() =>
  oneOf<Condition>(
    phrase`${words({ '': undefined, '直前のターン(に|中に)[、]': true })}${happening}`.to(
      (lastTurn, { events: [event, other], form, thisTurn, next }) => {
        if (!event || other || next || lastTurn === thisTurn || !['past', 'state', 'negative-state'].includes(form))
          return undefined;
        return holds(compare(history(event, lastTurn), '>=', 1), form !== 'negative-state');
      },
    ),
    phrase`${when}${player}が${number}点以上のライフを${words({ 得て: 'gain-life', 失って: 'lose-life' })}${DOING}`.to(
      (lastTurn, who, least, verb, isSo) =>
        who.kind === 'each-player'
          ? undefined
          : holds(compare(history({ verb, player: who }, lastTurn, true), '>=', least), isSo),
    ),
    phrase`${when}呪文が[1つも]唱えられていなかった`.to((lastTurn) =>
      compare(history({ verb: 'cast' }, lastTurn), '<=', 0),
    ),
  ),
);

const simple: Parser<Condition> = rule(() => oneOf(aboutTheBoard, aboutAnObject, aboutThePast));

/** Something that is so or not, before its なら, 場合 or かぎり. */
export const condition: Parser<Condition> = rule(
  () =>
    oneOf<Condition>(
      simple,
      phrase`${simple}か[、][または][、]${simple}`.to((first, second) => ({ kind: 'any-holds', of: [first, second] })),
    ),
  'あなたが森をコントロールしている',
);
