import { exactly, oneOf, type Parser, pattern, phrase, rule, words } from '../../../../parsing/combinators';
import { KEYWORDS } from '../../model/keywords';
import type { Counter } from '../../model/vocabulary';
import { modifierCounter } from '../shared/symbols';

/** The English names of the counters that real cards use most, so that both languages mean the same counter. */
const NAMES = `蓄積:charge 忠誠:loyalty 毒:poison 時間:time 探索:quest 胞子:spore 貯蔵:storage 経年:age 経験:experience
伝承:lore 消散:fade エネルギー:energy 油:oil 守備:defense 気:ki 詩句:verse 運命:fate 神性:divinity 氷:ice 石材:brick
血:blood 枯渇:depletion 破滅:doom 魂:soul 頁:page ページ:page 研究:study 内圧:pressure 風:wind 羽根:feather 菌:fungus
導火線:fuse 成長:growth 金:gold 卵:egg 幸運:luck 疫病:plague 粘液:slime 願い:wish 知識:knowledge 報奨:bounty 炎:flame
洪水:flood 採掘:mining 治癒:healing 死体:corpse 罠:trap 執心:devotion レベル:level Lv:level`;

/** 122.1b. */
const KEYWORD_COUNTERS = [
  'flying',
  'first-strike',
  'double-strike',
  'deathtouch',
  'decayed',
  'exalted',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'menace',
  'reach',
  'shadow',
  'trample',
  'vigilance',
] as const;

let names: ReadonlyMap<string, Counter> | undefined;

function knownNames(): ReadonlyMap<string, Counter> {
  names ??= new Map([
    ...NAMES.split(/\s+/).map((entry) => entry.split(':') as [string, Counter]),
    ...KEYWORD_COUNTERS.map((name) => [KEYWORDS[name].ja, name] as const),
  ]);
  return names;
}

/** Words that say which or how many, and so are no part of a counter's name. */
const NOT_A_NAME = /^(?:各|全|最大|追加|合計|任意|同種|[体枚個点つ人])|カウンター|クリーチャー|以[上下外]/;
/** The rules give these a meaning of their own (122.1), which the engine does not carry out. */
const WITH_RULES = /^(?:盾|麻痺|最終|RAD|チケット)$/;

/** Any other name is the writer's own. It starts where its run of kanji or katakana starts. */
const ownCounter = pattern(/(?<![ァ-ヺー一-鿿])[ァ-ヺー一-鿿]{1,10}(?=・?カウンター)/, ([name]) =>
  knownNames().has(name) ||
  NOT_A_NAME.test(name) ||
  WITH_RULES.test(name) ||
  Object.values(KEYWORDS).some(({ ja }) => ja === name)
    ? undefined
    : name,
);

export const namedCounter: Parser<Counter> = rule(
  () => phrase`${oneOf<Counter>(modifierCounter, exactly(knownNames), ownCounter)}[・]カウンター`.to((name) => name),
  '+1/+1カウンター',
);

/** With no name, a counter of any kind. */
export const counter: Parser<Counter | undefined> = rule(
  () => oneOf<Counter | undefined>(namedCounter, words({ カウンター: undefined })),
  '+1/+1カウンター',
);
