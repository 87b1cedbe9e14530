import {
  flag,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  rule,
  some,
  words,
} from '../../../../parsing/combinators';
import { digits } from '../../../../parsing/commonTokens';
import {
  CREATURE,
  continuous,
  filtered,
  inState,
  not,
  OPPONENT,
  ownedBy,
  SELF,
  TAPPED,
  times,
  YOU,
  zoneOf,
} from '../../model/build';
import type { Ability, Change, Filter, Quantity, Restricted, Selector } from '../../model/meaning';
import { CIVILIZATIONS, idsOf } from '../../model/terms';
import { applyFrame, type Frame, scaleChange } from '../shared/frames';
import { gain, keyword, yours } from '../shared/keywords';
import { actOn, filterOf, type Noun, type Target } from '../shared/nouns';
import { referenceOf } from '../shared/references';
import { amount, targetIn } from './arguments';
import { duration } from './durations';
import { keywordName } from './keywordLines';
import { quotedAbility } from './line';
import { noun, reference } from './nounPhrases';
import { forEach } from './quantities';
import type { Spoken } from './verbs';
import { cannot, civilization, counted, type Form, race, signed, WHEN, zone } from './words';

/** What a statement says of its subject. */
interface Predicate {
  readonly changes: readonly Change[];
  readonly form: Form;
}

const says = (form: Form, ...changes: readonly (Change | undefined)[]): Predicate | undefined =>
  changes.every((change) => change !== undefined) ? { changes, form } : undefined;
const ending = (end: string, on: string): Parser<Form> => words({ [end]: 'end', [`${on}[、]`]: 'on' });

/** The other creature of an attack or block. "Any creature" needs no saying. */
const opponentOf = (it: Noun): Filter =>
  filterOf({ ...it, zones: undefined, owner: it.owner === OPPONENT ? undefined : it.owner });
const ban = (action: Restricted, other?: Filter | 'player'): Change => ({ kind: 'cannot', action, other });

/** What follows `パワーは` or `パワーを`. */
const powerChange: Parser<Predicate> = rule(() => {
  const changes = ending('(される|する)', '(され|し)');
  return oneOf<Predicate>(
    phrase`[、]${optional(forEach)}[それぞれ|さらに]${signed}${changes}`.to((each, by, form) =>
      says(form, { kind: 'power', amount: times(by, each ?? 1) }),
    ),
    phrase`${digits}倍[に]${ending('(する|なる)', '(し|なり)')}`.to((factor, form) =>
      says(form, { kind: 'multiply-power', amount: factor }),
    ),
    phrase`${digits}に${ending('(する|なる)', '(し|なり)')}`.to((power, form) =>
      says(form, { kind: 'set-power', amount: power }),
    ),
  );
});

const gained: Parser<Ability[]> = rule(() => map(some(quotedAbility, '[と|、]'), (lists) => lists.flat()));

const attacked: Parser<Filter | 'player'> = rule(() =>
  oneOf<Filter | 'player'>(
    phrase`(相手プレイヤー|プレイヤー|相手|自分)(を|に)`.is('player'),
    phrase`${noun}を`.to(opponentOf),
    phrase`${reference}を`.to((what) => ({ kind: 'is', what })),
  ),
);

const combat: Parser<Predicate> = rule(() => {
  const able = ending('[することが]できる', '[することが]でき');
  const passive = ending('(されない|されることはない)', 'されず');
  const ifAble = '(可能であれば|可能なら|攻撃可能であれば)[、][毎ターン|必ず][、]';
  return oneOf<Predicate>(
    phrase`${optional(attacked)}攻撃${cannot}`.to((other, form) => says(form, ban('attack', other))),
    phrase`${optional(phrase`${noun}を`.to(opponentOf))}ブロック${cannot}`.to((other, form) =>
      says(form, ban('block', other)),
    ),
    phrase`攻撃(も|・|または)ブロック[も]${cannot}`.to((form) => says(form, ban('attack'), ban('block'))),
    phrase`${optional(phrase`${noun}(に|から|によって)`.to(opponentOf))}${words<readonly Restricted[]>({ ブロック: ['be-blocked'], 攻撃: ['be-attacked'], '攻撃(または|も)ブロック[も]': ['be-attacked', 'be-blocked'] })}${passive}`.to(
      (other, actions, form) => says(form, ...actions.map((action) => ban(action, other))),
    ),
    phrase`クリーチャーを攻撃する(時|とき)[、]ブロック${passive}`.to((form) =>
      says(form, { ...ban('be-blocked'), while: inState('attacking', CREATURE) }),
    ),
    phrase`${noun}を攻撃${able}`.to((it, form) => {
      const parts = it.filter.kind === 'and' ? it.filter.of : [];
      const isUntapped = parts.some((part) => part.kind === 'not' && part.filter === TAPPED);
      return isUntapped ? says(form, { kind: 'attack-untapped', other: opponentOf(it) }) : undefined;
    }),
    phrase`[バトルゾーンに]出たターン[に|の間][、](相手プレイヤー|プレイヤー)を攻撃${able}`.to((form) =>
      says(form, { kind: 'ignore', what: 'sickness', against: 'player' }),
    ),
    phrase`${words({ [ifAble]: true })}${optional(attacked)}攻撃${ending('(する|しなければならない)', 'し')}`.to(
      (_, other, form) => says(form, { kind: 'must', action: 'attack', other }),
    ),
    phrase`${attacked}${words({ [ifAble]: true })}攻撃${ending('する', 'し')}`.to((other, _, form) =>
      says(form, { kind: 'must', action: 'attack', other }),
    ),
    phrase`[毎ターン]攻撃しなければならない`.is({ changes: [{ kind: 'must', action: 'attack' }], form: 'end' }),
    phrase`(可能であれば|可能なら)ブロック${ending('する', 'し')}`.to((form) =>
      says(form, { kind: 'must', action: 'block' }),
    ),
    phrase`すべてのバトルに${ending('勝つ', '勝ち')}`.to((form) => says(form, { kind: 'win-battles' })),
    phrase`${optional(forEach)}${oneOf(
      phrase`シールドを(さらに|もう|さらにもう|追加で)${counted}`.to((it) => it),
      phrase`さらに${counted}シールドを`.to((it) => it),
    )}ブレイク${ending('する', 'し')}`.to((each, more, form) =>
      says(form, { kind: 'extra-breaks', amount: times(more, each ?? 1) }),
    ),
  );
});

/** `攻撃中`: a state of the card that is affected. */
export const whileState: Parser<Filter> = rule(() =>
  oneOf<Filter>(
    words({
      '攻撃中[は]': inState('attacking'),
      ブロック中: inState('blocking'),
      バトル中: inState('battling'),
      攻撃されている間: inState('attacked'),
    }),
    phrase`${noun}をブロックしている(時|間)`.to((it) => inState('blocking', opponentOf(it))),
    phrase`${noun}(とのバトル中|とバトルする間|とバトルしている間)`.to((it) => inState('battling', opponentOf(it))),
  ),
);

const ownState: Parser<Filter> = rule(() =>
  oneOf<Filter>(
    whileState,
    words({
      'リンクしている(時|間)': inState('linked'),
      '攻撃していない(時|間)': not(inState('attacking')),
      'リンクしていない(時|間)': not(inState('linked')),
      '[バトルゾーンに]出たターン[に|の間|は|には]': inState('new'),
    }),
    phrase`パワーが${digits}以上の${words({ [WHEN]: true, 間: true })}`.to((than) => ({
      kind: 'measure',
      measure: 'power',
      is: '>=',
      than,
    })),
  ),
);

const simplePredicate: Parser<Predicate> = rule(() =>
  oneOf<Predicate>(
    phrase`パワー(は|が|を)${powerChange}`.to((it) => it),
    phrase`${optional(forEach)}[さらに]${gained}を${ending('(得る|持つ|与える)', '(得|得て|与え)')}`.to(
      (each: Quantity | undefined, abilities, form) =>
        says(form, each === undefined ? gain(...abilities) : scaleChange(each, gain(...abilities))),
    ),
    phrase`${keywordName}のかわりに${gained}を${ending('得る', '得')}`.to((lost, abilities, form) =>
      says(form, { kind: 'lose', keyword: lost }, gain(...abilities)),
    ),
    phrase`${keywordName}を${ending('失う', '失い')}`.to((it, form) => says(form, { kind: 'lose', keyword: it })),
    phrase`召喚酔い${ending('しない', 'せず')}`.to((form) => says(form, { kind: 'ignore', what: 'sickness' })),
    phrase`${noun}[の効果|の能力]によって[相手に]選ばれ${ending('ない', 'ず')}`.to((it, form) =>
      says(form, ban('be-chosen', opponentOf(it))),
    ),
    phrase`次の能力を得る。${gained}`.to((abilities) => says('end', gain(...abilities))),
    phrase`種族に${some(
      phrase`[「]${race}[」]`.to((it) => it),
      'と',
    )}を追加${ending('する', 'し')}`.to((races, form) =>
      says(form, ...races.map((it): Change => ({ kind: 'add-race', race: it }))),
    ),
    phrase`${some(civilization, '(と|および)')}の(クリーチャー|カード)でもある`.to((list) =>
      says('end', ...list.map((it): Change => ({ kind: 'add-civilization', civilization: it }))),
    ),
    phrase`${words<Restricted>({ 破壊され: 'be-destroyed', '[バトルゾーンを]離れ': 'leave', '破壊以外の方法で[バトルゾーンを]離れ': 'leave-undestroyed', 相手に選ばれ: 'be-chosen', 'アンタップ(され|し)': 'untap', '[自分の]ターンのはじめに[、]アンタップ(され|し)': 'untap-at-start' })}${ending('ない', 'ず')}`.to(
      (action, form) => says(form, ban(action)),
    ),
    phrase`タップして出て、`.is({ changes: [{ kind: 'enter-tapped', zone: 'battle-zone' }], form: 'on' }),
    phrase`タップ(して|された状態で)${optional(phrase`${zone}に`.to((it) => it))}(出る|置かれる)`.to((to) =>
      says('end', { kind: 'enter-tapped', zone: to ?? 'battle-zone' }),
    ),
    phrase`${zone}に(タップして(出る|置かれる)|(出す|置く)時タップして置く)`.to((to) =>
      says('end', { kind: 'enter-tapped', zone: to }),
    ),
    phrase`クリーチャーとして扱わない`.is({ changes: [{ kind: 'not-creature' }], form: 'end' }),
    combat,
  ),
);

const predicate: Parser<Predicate> = rule(() =>
  oneOf<Predicate>(
    simplePredicate,
    phrase`${ownState}[、|の]${simplePredicate}`.to((state, it) =>
      says(it.form, ...it.changes.map((change) => ({ ...change, while: state }))),
    ),
  ),
);

export const subject: Parser<Target> = rule(() =>
  oneOf<Target>(
    phrase`${reference}[すべて]`.to((cards) => ({ cards })),
    phrase`${noun}${optional(amount)}`.to((it, taken) => targetIn({ noun: it, amount: taken })),
  ),
);

function statement(target: Target, predicates: readonly Predicate[]): Spoken | undefined {
  const last = predicates.at(-1);
  if (!last || predicates.slice(0, -1).some((it) => it.form !== 'on')) return undefined;
  // A state that opens the statement holds for all of it.
  const state = predicates[0]?.changes[0]?.while;
  const changes = predicates.flatMap((it) => it.changes).map((change) => ({ ...change, while: change.while ?? state }));
  const effect = actOn(target, (what) => continuous(what, ...changes));
  return effect && { effect, form: last.form };
}

/** A duration that stands after the subject. */
const lasting = rule(() => optional(phrase`${duration}[、]`.to((it) => it)));

function timed(frame: Frame | undefined, it: Spoken | undefined): Spoken | undefined {
  const effect = frame && it ? applyFrame(frame, it.effect) : it?.effect;
  return it && effect && { effect, form: it.form };
}

const one = (cards: Selector, change: Change): Spoken => ({ effect: continuous(cards, change), form: 'end' });

const ignoring = (what: 'bans' | 'both', against?: 'player'): Change => ({ kind: 'ignore', what, against });

/** `相手プレイヤーを攻撃することができない効果はすべて無効になる`. Summoning sickness counts as such an effect, but not as an ability. */
const bansIgnored: Parser<Change> = rule(() =>
  phrase`${optional(phrase`(相手プレイヤー|相手)を`.is('player'))}攻撃[することが]できない[という]${words({ 効果: 'both', 能力: 'bans' })}(は|を)[すべて](無効になる|無効にする|無視する|無視される)${flag('。ただし、そのクリーチャーの召喚酔いは無効にならない')}`.to(
    (against, what, staysSick) => ignoring(staysSick ? 'bans' : what, against),
  ),
);

/** A continuous effect on cards: `そのクリーチャーのパワーは+2000され、「スレイヤー」を得る`. */
export const cardStatement: Parser<Spoken> = rule(
  () =>
    oneOf<Spoken>(
      phrase`${subject}(は|も)[、][すべて|それぞれ][、]${lasting}${some(predicate)}`.to((target, frame, predicates) =>
        timed(frame, statement(target, predicates)),
      ),
      phrase`${subject}に[、][すべて|それぞれ][、]${lasting}${some(predicate)}`.to((target, frame, predicates) =>
        ['gain', 'add-race'].includes(predicates[0]?.changes[0]?.kind ?? '')
          ? timed(frame, statement(target, predicates))
          : undefined,
      ),
      phrase`${subject}のパワー(は|を)[、]${duration}${powerChange}${many(predicate)}`.to(
        (target, frame, first, rest) => timed(frame, statement(target, [first, ...rest])),
      ),
      phrase`この(カード|クロスギア)(は|を)[、]コストを支払わずに[、]${noun}にクロスしてもよい`.to((it) =>
        one(SELF, { kind: 'free-cross', host: filterOf(it) }),
      ),
      phrase`${subject}を[、]すべての文明のカードとして扱う`.to((target) =>
        statement(target, [
          { changes: idsOf(CIVILIZATIONS).map((it) => ({ kind: 'add-civilization', civilization: it })), form: 'end' },
        ]),
      ),
      phrase`${subject}のパワー(は|を|が)${powerChange}${many(predicate)}`.to((target, first, rest) =>
        statement(target, [first, ...rest]),
      ),
      phrase`${subject}(が|は|の)[、]${bansIgnored}`.to((target, change) =>
        statement(target, [{ changes: [change], form: 'end' }]),
      ),
      phrase`${subject}(が|は|の)[、]ブロック[することが]できない[という]効果(は|を)[すべて](無効になる|無効にする|無視する|無視される)`.to(
        (target) => statement(target, [{ changes: [{ kind: 'ignore-block-bans' }], form: 'end' }]),
      ),
      phrase`${subject}の召喚酔い(は|を)[すべて](無効になる|無効にする|無視する)`.to((target) =>
        statement(target, [{ changes: [{ kind: 'ignore', what: 'sickness' }], form: 'end' }]),
      ),
      phrase`${subject}が[バトルゾーンに]出る(時|とき)[、]タップして出る`.to((target) =>
        statement(target, [{ changes: [{ kind: 'enter-tapped', zone: 'battle-zone' }], form: 'end' }]),
      ),
      map(bansIgnored, (change) =>
        change.kind === 'ignore' ? one(yours(CREATURE), { ...change, namesNoCards: true }) : undefined,
      ),
      phrase`${subject}の能力を[すべて]無視${ending('する', 'し')}`.to((target, form) =>
        statement(target, [{ changes: [{ kind: 'lose' }], form }]),
      ),
      phrase`[自分の]手札に加える[自分の]シールド[の]${words({ '[カード]は[すべて]': true, カードすべてに: true })}「S・トリガー」を(得る|与える)`.to(
        () => one(zoneOf(YOU, 'shields'), gain(keyword('shield-trigger'))),
      ),
      phrase`${subject}は[すべて][、]たとえ召喚酔いであったり、「このクリーチャーは攻撃することができない」または「このクリーチャーは相手プレイヤーを攻撃できない」と書かれていても、相手プレイヤーを攻撃することができる`.to(
        (target) => statement(target, [{ changes: [ignoring('both', 'player')], form: 'end' }]),
      ),
      phrase`${zone}に(置く|出す)(時|とき)[、]${reference}はタップして(置く|出す)`.to((to, cards) =>
        one(cards, { kind: 'enter-tapped', zone: to }),
      ),
      phrase`(どんな|どの|好きな)種族の進化クリーチャーを[、]${reference}の上に置いてもよい`.to((cards) =>
        one(cards, { kind: 'any-base' }),
      ),
      phrase`${reference}[の上]に[、](どんな|どの|好きな)種族の進化クリーチャーを置いてもよい`.to((cards) =>
        one(cards, { kind: 'any-base' }),
      ),
      phrase`自分のターンのはじめに[、]${subject}をアンタップできない`.to((target) =>
        statement(target, [{ changes: [ban('untap-at-start')], form: 'end' }]),
      ),
      phrase`[自分の]ターンのはじめにアンタップする時、${subject}はアンタップ(しない|されない)`.to((target) =>
        statement(target, [{ changes: [ban('untap-at-start')], form: 'end' }]),
      ),
      unchoosable,
    ),
  'このクリーチャーのパワーは+2000される',
);

/** `相手がクリーチャーを選ぶ時、このクリーチャーを選ぶことはできない`. */
const unchoosable: Parser<Spoken> = rule(() => {
  const means = optional(phrase`${noun}[の効果|の能力](で|によって)[、]`.to(opponentOf));
  const choosing = words({
    '相手が[バトルゾーン(にある|の|から)][自分の]クリーチャーを[1体]選ぶ(時|とき)[、][相手は]': true,
    '[バトルゾーンにある]自分のクリーチャーを相手が選ぶ(時|とき)[、]': true,
  });
  return phrase`${means}${choosing}${subject}(を選ぶことはできない|は選べない|を選べない)`.to((other, _, target) => {
    if (!('cards' in target) || referenceOf(target.cards)) return undefined;
    return one(
      target.cards.kind === 'all' ? filtered(target.cards, ownedBy(YOU)) : target.cards,
      ban('be-chosen', other),
    );
  });
});
