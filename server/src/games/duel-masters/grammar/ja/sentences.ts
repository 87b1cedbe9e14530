import { sameMeaning } from '../../../../model/nodes';
import { located, map, oneOf, optional, type Parser, phrase, rule, some, words } from '../../../../parsing/combinators';
import { EACH_PLAYER, IN_PLAY, matches, OPPONENT, SELF, sequence, YOU } from '../../model/build';
import type { Condition, Duration, Effect, Selector } from '../../model/meaning';
import { type Frame, INSTEAD } from '../shared/frames';
import { on, staysTapped, THIS_TURN, UNTIL_YOUR_NEXT_TURN } from '../shared/keywords';
import { actOn } from '../shared/nouns';
import { type Clause, modal, type Part, type Proviso, paragraph, type Sentence } from '../shared/paragraph';
import { finalRevolution, inNextTurn, untilNextTurn } from '../shared/phrases';
import { ACTOR } from '../shared/references';
import { condition } from './conditions';
import { reference } from './nounPhrases';
import { playerStatement } from './playerStatements';
import { forEach } from './quantities';
import { cardStatement, subject, whileState } from './statements';
import { later, when } from './triggers';
import { instruction, type Spoken } from './verbs';
import { counted, type Form, number, player, zone } from './words';

const during = (duration: Duration): Frame => ({ frame: 'during', duration });

const duration: Parser<Frame> = rule(
  () =>
    words<Frame>({
      '(この|その)ターン[中|の間|の終わりまで|が終わるまで]': during(THIS_TURN),
      ターンの終わりまで: during(THIS_TURN),
      '(次の自分の|自分の次の)ターン(のはじめ|の初め|の始め|が始まる|)まで': during(UNTIL_YOUR_NEXT_TURN),
      '(次の自分の|自分の次の)ターンの終わりまで': during(untilNextTurn(YOU, 'end')),
      '(次の相手の|相手の次の)ターンの終わりまで': during(untilNextTurn(OPPONENT, 'end')),
      '(次の相手の|相手の次の)ターンのはじめまで': during(untilNextTurn(OPPONENT, 'start')),
      '(次の相手の|相手の次の)ターン[中|に]': inNextTurn(OPPONENT),
      その攻撃の終わりまで: during({ kind: 'this-attack' }),
      そのバトルの終わりまで: during({ kind: 'this-battle' }),
    }),
  'このターン',
);

const STILL_HERE: Condition = matches(SELF, IN_PLAY);

const frame: Parser<readonly Frame[]> = rule(() =>
  oneOf<readonly Frame[]>(
    map(when, (it) => [it]),
    map(later, (it) => [it]),
    map(duration, (it) => [it]),
    phrase`[もし]${condition}`.to((it) => (sameMeaning(it, STILL_HERE) ? [] : [{ frame: 'if', condition: it }])),
    phrase`${whileState}`.to((filter) => [{ frame: 'while', filter }]),
    phrase`このターンの${whileState}`.to((filter) => [during(THIS_TURN), { frame: 'while', filter }]),
    phrase`${player}(は|も|が)`.to((who) => [{ frame: 'actor', player: who }]),
    phrase`${reference}の持ち主は`.to((of) => [{ frame: 'actor', player: { kind: 'owner-of', of } }]),
    words<readonly Frame[]>({
      '(誰も|それぞれ)': [{ frame: 'actor', player: EACH_PLAYER }],
      '(各ターンに|各ターン)(1度|一度|1回)': [{ frame: 'once-per-turn' }],
      // A static ability works only there anyway (110.4c).
      '[このクリーチャーが]バトルゾーンにある間[に]': [],
      相手がブロックする前に: [],
    }),
  ),
);

/** The words for "instead", which may repeat what would have happened. */
const instead: Parser<Effect> = rule(() =>
  oneOf<Effect>(
    phrase`(かわりに|代わりに)`.is(INSTEAD),
    phrase`[このクリーチャーを|そのクリーチャーを|そのカードを|それを|そのシールドを|そのクリーチャーは|このクリーチャーは]${oneOf<Effect>(
      phrase`${zone}(に置く|に置かれる|に加える|に戻す|に戻る|に出す|の)`.to((to) => ({ kind: 'stay', insteadOf: to })),
      phrase`[バトルゾーン(を|から)]離れる`.is(INSTEAD),
    )}(かわりに|代わりに)`.to((it) => it),
  ),
);

const asMay = (it: Spoken): Clause & { readonly form: Form } => ({
  effect: it.effect,
  form: it.form,
  may: it.form === 'may' || undefined,
  or: it.form === 'or' || undefined,
});

/** Statements whose duration or moment stands after their subject. */
const timedStatement: Parser<Spoken> = rule(() => {
  const whoseNext = words({ '(次の相手の|相手の次の)': OPPONENT, '(次の自分の|自分の次の)': YOU });
  const frozen = (target: Parameters<typeof actOn>[0], who: Selector): Spoken | undefined => {
    const effect = actOn(target, (what) => staysTapped(what, who));
    return effect && { effect, form: 'end' };
  };
  return oneOf<Spoken>(
    phrase`${subject}は[すべて][、]${whoseNext}ターンのはじめに[、]アンタップ(されない|しない)`.to(frozen),
    phrase`${whoseNext}ターンのはじめに[、]${subject}はアンタップ(されない|しない)`.to((who, target) =>
      frozen(target, who),
    ),
    phrase`${reference}は[、]自分のターンの終わりにアンタップされる`.to((what) => ({
      effect: on({ event: 'turn-end', player: YOU }, { kind: 'untap', what }),
      form: 'end',
    })),
    phrase`このクリーチャーはバトルに勝っても、バトルの(後|あと)[、](持ち主の墓地に置かれる|破壊される)`.is({
      effect: on({ event: 'win', subject: SELF }, { kind: 'move', what: SELF, to: 'graveyard' }),
      form: 'end',
    }),
    phrase`(もう|さらに)${counted}[余分に]引いてもよい`.to((count) => ({
      effect: { kind: 'draw', player: ACTOR, count },
      form: 'may',
    })),
  );
});

const modes: Parser<Spoken> = rule(() => {
  const offer = oneOf(
    phrase`次の(うち|中から)[いずれか](ひとつ|1つ)を${words({ 選ぶ: false, 選んでもよい: true })}`.to((isOptional) => ({
      count: 1,
      isOptional,
      repeats: undefined,
    })),
    phrase`次の中から${number}回選ぶ${optional(phrase`。同じものを選んでもよい`.is(true))}`.to((count, repeats) => ({
      count,
      isOptional: false,
      repeats,
    })),
  );
  return phrase`${offer}[。]${some(phrase`\n•${text}`.to((it) => it))}`.to(({ count, isOptional, repeats }, list) =>
    list.length < 2 ? undefined : { effect: modal(list, count, repeats), form: isOptional ? 'may' : 'end' },
  );
});

const clause: Parser<Clause & { readonly form: Form }> = rule(() =>
  map(located(oneOf(instruction, cardStatement, playerStatement, timedStatement, modes)), ({ at, ...it }) => {
    const effect = { ...it.effect, at };
    return asMay({ ...it, effect: effect.kind === 'sequence' ? sequence(effect) : effect });
  }),
);

const THEN = '(その後|そのあと)[、]';

/** The parts of a sentence from here to its end. */
const parts: Parser<readonly Part[]> = rule(() =>
  oneOf<readonly Part[]>(
    phrase`${frame}[、]${parts}`.to((frames, rest) => [...frames, ...rest]),
    phrase`${forEach}${parts}`.to((quantity, rest) => [{ frame: 'per', quantity }, ...rest]),
    phrase`${instead}[、]${parts}`.to((effect, rest) => [{ effect }, ...rest]),
    map(clause, ({ form, ...it }) => (form === 'end' || form === 'may' ? [it] : undefined)),
    phrase`${map(clause, ({ form, ...it }) => (form === 'on' || form === 'or' ? it : undefined))}${words({ [THEN]: 'then', '同時に[、]': 'together', '': 'and' })}${parts}`.to(
      (first, joint, rest) =>
        joint === 'then'
          ? [first, { frame: 'then' }, ...rest]
          : [{ ...first, together: joint === 'together' || undefined }, ...rest],
    ),
  ),
);

const link: Parser<Sentence['link']> = words({
  [THEN]: 'then',
  '(そうした場合|そうしたら|そうしたなら|その場合|そうすれば|自分が勝った場合|自分が勝ったら)[、][その後、]': 'if-done',
  '[相手が](そうしなければ|そうしない場合|そうしなかったら|そうしなかった場合)[、]': 'if-not-done',
  '自分が負けた場合[、]': 'if-not-done',
  '(それ以外|それ以外のカード)(なら|であれば|の場合|の場合は)[、]': 'otherwise',
  'そうでなければ[、]': 'otherwise',
});

const proviso: Parser<Proviso> = words<Proviso>({
  '[ただし[、]]その[シールドの]「S・トリガー」は使えない': { proviso: 'no-shield-trigger' },
  '[そうしたら、|そうした場合、](それ|その呪文)を唱えた後、墓地(に置く|の)かわりに[自分の]山札の[一番]下に置く': {
    proviso: 'after-casting',
    after: { to: 'deck', position: 'bottom' },
  },
});

const sentence: Parser<Sentence | Proviso> = rule(() =>
  oneOf<Sentence | Proviso>(
    phrase`${optional(link)}${parts}`.to((it, list) => ({ link: it, parts: list })),
    proviso,
  ),
);

/** One or more sentences. The last full stop may be missing. */
export const text: Parser<Effect> = rule(() => phrase`${some(sentence, '。')}[。]`.to(paragraph));

export const finalRevolutionText: Parser<Effect> = rule(() =>
  phrase`このクリーチャーが「革命チェンジ」によって[バトルゾーンに]出た時、(その|この)ターン中に他の「ファイナル革命」をまだ使っていなければ、${text}`.to(
    finalRevolution,
  ),
);
