import { exactly, oneOf, type Parser, pattern, phrase, rule, words } from '../../../../parsing/combinators';
import { KEYWORDS } from '../../model/keywords';
import type { Counter } from '../../model/vocabulary';
import { modifierCounter } from '../shared/symbols';

/** The English names of the counters that real cards use most, so that both languages mean the same counter. */
const NAMES = `盾:shield 麻痺:stun 最終:finality
蓄積:charge 忠誠:loyalty 毒:poison 時間:time 探索:quest 胞子:spore 貯蔵:storage 経年:age 経験:experience
伝承:lore 消散:fade エネルギー:energy 油:oil 守備:defense 気:ki 詩句:verse 運命:fate 神性:divinity 氷:ice
石材:brick 血:blood 枯渇:depletion 破滅:doom 魂:soul 頁:page ページ:page 内圧:pressure 風:wind
羽根:feather 菌:fungus 導火線:fuse 成長:growth 卵:egg 疫病:plague 願い:wish 知識:knowledge 炎:flame
洪水:flood 採掘:mining 治癒:healing 死体:corpse 罠:trap 執心:devotion レベル:level Lv:level
顕現:manifestation 召集:muster 血液:blood 宝石:gem 結束:unity 鬱憤:fury 賞金:bounty 構成要素:component
敵対:strife 遺恨:spite 速度:velocity 虚空:void 陰謀:plot 絶望:despair 黄金:gold 猛火:blaze 運勢:luck
腐敗:corruption 学習:study スライム:slime 照準:aim 労役:task 蹄跡:hoofprint 投槍:javelin 調和:harmony
武勇:valor 目玉:eyeball 覚醒:awakening 孵化:hatchling 永劫:eon 魂魄:soul 時刻:hour 具現:incarnation
聖句:phylactery 誓約:vow 訓練:training 鏃:arrowhead 得点:point 餌食:prey 目印:landmark
石化:petrification`;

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
const WITH_RULES = /^(?:チケット|研磨)$/;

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
