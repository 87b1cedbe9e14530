import {
  flag,
  located,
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
import type { Ability } from '../../model/abilities';
import { replacement } from '../../model/changes';
import type { EventPattern } from '../../model/events';
import type { Condition } from '../../model/vocabulary';
import { enters, plainText, type Trigger, triggered } from '../shared/abilities';
import { mentionOf } from '../shared/mentions';
import { OPPONENT, SELF, YOUR_TURN } from '../shared/nouns';
import { contains } from '../shared/rewrite';
import { chapterNumeral, loyaltyCost } from '../shared/symbols';
import { condition } from './conditions';
import { cost, deeds, plainDeeds } from './costs';
import { happening } from './events';
import { anyKeyword, realKeyword } from './keywords';
import { knownObject } from './pronouns';
import { occasion, restrictions } from './restrictions';
import { effects, sentences } from './sentences';
import { stepBegins } from './timing';

/** They have no meaning in the rules (207.2c). */
const ABILITY_WORDS =
  '(上陸|英雄的|星座|昂揚|魔技|神啓|強襲|激昂|獰猛|一徹|奮励|魂力|湧血|大隊|金属術|陰鬱|窮地|版図|スレッショルド|暴勇|刻印|族系|彩色|光輝|掃引|壮大|圧倒|魔巧|結集|収斂|盟友|紛争|附則|宿根|集会|集団戦術|団結|副官|堕落|祝祭|雄姿|違和感|生存|虚空|相続|疾風|鮮色|活性|パラドックス)';

const itself: Parser<true> = rule(() =>
  map(knownObject, (it) => (it.kind === 'self' || mentionOf(it)?.type === 'own-name' ? true : undefined)),
);

const occurrence: Parser<readonly EventPattern[]> = rule(() =>
  oneOf<readonly EventPattern[]>(
    map(stepBegins, (it) => [it]),
    phrase`${happening}(とき[に]|たび[に]|時[に])`.to(({ events, form, thisTurn, next }) =>
      (form === 'plain' || form === 'past') && !thisTurn && !next ? events : undefined,
    ),
  ),
);

const during = words<Condition | undefined>({
  '': undefined,
  'あなたのターン(の間[に]|中[に]|に)[、]': YOUR_TURN,
  '対戦相手のターン(の間[に]|中[に]|に)[、]': { kind: 'turn-of', player: OPPONENT },
});

const trigger: Parser<Trigger> = rule(
  () =>
    phrase`${during}${some(occurrence, '[、](または|および|か|と|あるいは)[、]')}`.to((it, lists) => ({
      events: lists.flat(),
      while: it,
    })),
  'このクリーチャーが戦場に出たとき',
);

const triggeredAbility: Parser<Ability> = rule(() =>
  phrase`${trigger}[、]${sentences}${flag('。[この能力は][、](毎ターン|各ターン[に])1回(しか誘発しない|のみ誘発する)')}`.to(
    (when, list, once) => {
      const ability = triggered(when, list);
      return ability && { ...ability, oncePerTurn: once || undefined };
    },
  ),
);

const activatedAbility: Parser<Ability> = rule(() =>
  phrase`${oneOf(
    cost,
    map(loyaltyCost, (it) => [it]),
  )}:${effects}${restrictions}`.to((paid, effect, limits) => ({
    kind: 'activated',
    cost: paid,
    script: { effect },
    ...limits,
  })),
);

const optionalDeeds = deeds('may');

const castingAbility: Parser<Ability> = rule(() =>
  oneOf<Ability>(
    phrase`${itself}を(唱える|プレイする)ための追加コストとして[、][あなたは][、]${oneOf(
      map(plainDeeds, (it) => ({ cost: it })),
      map(optionalDeeds, (it) => ({ cost: it, optional: true as const })),
    )}`.to((_, it) => ({ kind: 'additional-cost', ...it })),
    phrase`${optional(phrase`${condition}(なら|場合)[、]`.to((it) => it))}あなたは[、]${itself}のマナ・コストを支払う(のではなく|代わりに)[、]${optionalDeeds}`.to(
      (it, _, paid) => ({ kind: 'alternative-cost', condition: it, cost: paid }),
    ),
    phrase`${itself}は[、]${occasion}(のみ(唱えられる|プレイできる|唱えることができる)|しか唱えられない)`.to(
      (_, it) => ({ kind: 'cast-only', condition: it }),
    ),
  ),
);

const otherAbility: Parser<Ability> = rule(() =>
  oneOf<Ability>(
    phrase`${some(chapterNumeral, '(,|、)')}(-|ー)${effects}`.to((chapters, effect) => ({
      kind: 'chapter',
      chapters,
      script: { effect },
    })),
    phrase`${itself}が[戦]場に出るに際し[て][、]${effects}`.to((_, effect) =>
      plainText(replacement(enters(SELF), { kind: 'enter', effect })),
    ),
    phrase`${itself}が攻撃するに際し[、]あなたは(これ|それ)を督励してもよい${optional(phrase`。[あなたが]そうしたとき[、]${effects}`.to((it) => it))}`.to(
      (_, effect) => ({ kind: 'exert-to-attack', script: effect && { effect } }),
    ),
    phrase`${itself}は[あなたの]統率者として使用できる`.is({ kind: 'deck-rule', rule: 'commander' }),
  ),
);

/** An ability that shows where it starts, and so may follow another whose line break was lost. */
const markedAbility: Parser<Ability> = rule(() => located(oneOf(triggeredAbility, activatedAbility)));

const writtenAbility: Parser<Ability> = rule(() =>
  oneOf<Ability>(markedAbility, located(oneOf<Ability>(castingAbility, otherAbility, map(effects, plainText)))),
);

const abilityWord: Parser<true> = rule(() => phrase`${words({ [ABILITY_WORDS]: true })}(-|--|ー)`.is(true));

const headed = (ability: Parser<Ability>): Parser<Ability> =>
  oneOf(
    ability,
    phrase`${abilityWord}${ability}`.to((_, it) => it),
  );

/** After another sentence, a trigger that points back, or waits for the turn to end, would be a delayed one. */
function standsAlone(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return true;
  const pointsBack = contains(ability.events, (node) => mentionOf(node)?.type === 'pronoun');
  return (
    !pointsBack && !ability.events.some(({ step, player }) => !player && (step === 'end' || step === 'end-of-combat'))
  );
}

const keywords: Parser<readonly Ability[]> = rule(() => some(anyKeyword, '[、|,|;]'));

const runOn: Parser<readonly Ability[]> = rule(() =>
  oneOf<readonly Ability[]>(
    phrase`。${headed(markedAbility)}`.to((it) => (standsAlone(it) ? [it] : undefined)),
    phrase`。${keywords}`.to((it) => it),
  ),
);

/** Printed text often loses its line breaks, so one line may hold several abilities. */
const abilities: Parser<readonly Ability[]> = rule(() =>
  phrase`${headed(writtenAbility)}${many(runOn)}[。]`.to((first, rest) => [first, ...rest.flat()]),
);

/** A line that is only keywords of the real game. */
export const japaneseKeywordLine: Parser<readonly Ability[]> = rule(() => some(realKeyword, '[、|,|;]'));

/** One line of rules text, with its modes. */
export const japaneseAbility: Parser<readonly Ability[]> = rule(() =>
  oneOf<readonly Ability[]>(
    abilities,
    phrase`${keywords}[。]`.to((it) => it),
    phrase`${keywords}${abilities}`.to((first, rest) => [...first, ...rest]),
    phrase`${castingAbility}。${effects}[。]`.to((first, effect) => [first, plainText(effect)]),
  ),
);
