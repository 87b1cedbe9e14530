import { oneOf, optional, type Parser, phrase, rule, words } from '../../../../parsing/combinators';
import { type Change, replacement } from '../../model/changes';
import type { Effect, Quantity, Selector } from '../../model/vocabulary';
import { SUBJECT } from '../shared/mentions';
import { EACH_PLAYER, negative, YOU } from '../shared/nouns';
import { continuous, lasting, THIS_TURN } from '../shared/steps';
import { happening } from './events';
import { number, numeral } from './numbers';
import { player } from './pronouns';
import { actedOn } from './selection';
import { things } from './things';
import { duration, step } from './timing';

const affected: Parser<Selector> = rule(() => phrase`${things}`.to((it) => actedOn(it, 'all')));

const handSize: Parser<Change> = rule(() =>
  oneOf<Change>(
    words<Change>({ '(なくなる|無くなる|ない)': { kind: 'hand-size', how: 'set', size: 'any' } }),
    phrase`${numeral}[枚](になる|である)`.to((size) => ({ kind: 'hand-size', how: 'set', size })),
    phrase`${numeral}[枚]${words({ '(増える|多くなる)': true, '(減る|少なくなる)': false })}`.to((size, more) => ({
      kind: 'hand-size',
      how: 'add',
      size: more ? size : negative(size),
    })),
  ),
);

const lastingStatement: Parser<Effect> = rule(() =>
  oneOf<Effect>(
    phrase`${affected}の起動型能力は[、]${words({ '': 'be-activated', '[それが|それらが]マナ能力でない(かぎり|限り)[、]': 'be-activated-but-mana' })}(起動|プレイ)できない`.to(
      (what, action) => continuous(what, { kind: 'cant', action }),
    ),
    phrase`${affected}をブロック(できる|可能な|することが可能な)[すべての]クリーチャーは[、][すべて][、](これ|それ)をブロックする`.to(
      (what) => continuous(what, { kind: 'must', action: 'be-blocked-by-all' }),
    ),
    phrase`ダメージは軽減(できない|されない)`.is(
      continuous(EACH_PLAYER, { kind: 'cant', action: 'have-damage-prevented' }),
    ),
    phrase`${player}の手札の上限は[、]${handSize}`.to(continuous),
    phrase`[あなたは][、]あなたの${step}を飛ばす`.to((it) =>
      replacement({ verb: 'step', step: it, player: YOU }, { kind: 'instead' }),
    ),
    phrase`[あなたは][、]あなたのライブラリーの一番上のカードを公開した(まま|状態で)プレイする`.is(
      continuous(YOU, { kind: 'can', action: 'reveal-top-card' }),
    ),
    phrase`あなたは[、][いつでも]あなたのライブラリーの一番上の[にある]カード[1枚]をいつでも見て[も]よい`.is(
      continuous(YOU, { kind: 'can', action: 'see-top-card' }),
    ),
    phrase`${happening}(なら|場合)、(その|それらの)ダメージを${optional<Quantity>(phrase`${number}点`.to((it) => it))}軽減する`.to(
      ({ events: [event, other], form, thisTurn, next }, amount) => {
        if (event?.verb !== 'damage' || other || form !== 'plain') return undefined;
        return { ...replacement(event, { kind: 'prevent', amount }, { once: next }), duration: thisTurn && THIS_TURN };
      },
    ),
  ),
);

const chosenWord = words({
  色: 'color',
  'クリーチャー・タイプ': 'creature-type',
  '(基本土地|基本地形)[・]タイプ': 'basic-land-type',
  'カード・タイプ': 'card-type',
  カード名: 'name',
});

/** Sentences whose topic is no object or player, and which so have a shape of their own. */
export const statement: Parser<Effect> = rule(() =>
  oneOf<Effect>(
    lastingStatement,
    phrase`${duration}[、]${lastingStatement}`.to(lasting),
    phrase`[あなたは][、]${chosenWord}(1(つ|色)を|を1(つ|色))(選ぶ|指定する)`.to((word) => ({
      kind: 'choose-word',
      player: SUBJECT,
      word,
    })),
  ),
);
