import type { GameId } from '../../model/cardSource';
import type { Language } from '../../text/message';

/**
 * Everyday rules text in today's wording, one line each, the commonest first. The grammar accepts far more than anyone
 * prints, and these lines tell completion what to put first.
 */
export interface UsualText {
  /** What a spell does. Any of them can also follow an opening. */
  readonly effects: string;
  /** Triggers and costs. */
  readonly openings: string;
  /** The other abilities of permanents. */
  readonly statics: string;
}

const MAGIC_EN: UsualText = {
  effects: `Draw a card.
Destroy target creature.
Target creature gets +2/+2 until end of turn.
~ deals 3 damage to any target.
You gain 3 life.
Put a +1/+1 counter on target creature.
Create a 1/1 white Soldier creature token.
Exile target creature.
Counter target spell.
Return target creature to its owner's hand.
Target creature gains flying until end of turn.
Creatures you control get +1/+1 until end of turn.
Return target creature card from your graveyard to your hand.
~ deals 2 damage to target creature.
~ deals 2 damage to each opponent.
Draw two cards.
Scry 2.
Tap target creature.
Untap target creature.
Destroy target artifact or enchantment.
Destroy target creature with flying.
Destroy target creature an opponent controls.
Destroy all creatures.
Target player discards a card.
Target opponent loses 2 life and you gain 2 life.
Each opponent loses 1 life.
Each player sacrifices a creature.
Target creature can't block this turn.
Target creature you control gets +1/+1 and gains trample until end of turn.
Target creature you control fights target creature you don't control.
Gain control of target creature until end of turn.
Counter target spell unless its controller pays {2}.
Target player mills three cards.
You may draw a card.
Prevent all combat damage that would be dealt this turn.
Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.`,
  openings: `When this creature enters,
When this creature dies,
Whenever this creature attacks,
At the beginning of your upkeep,
{T}:
Whenever this creature deals combat damage to a player,
Whenever another creature you control enters,
Whenever you cast an instant or sorcery spell,
At the beginning of your end step,
Whenever you gain life,
{2}, Sacrifice this creature:`,
  statics: `Flying
Trample
Vigilance
Haste
First strike
Deathtouch
Lifelink
Flying, vigilance
Creatures you control get +1/+1.
Other creatures you control have haste.
This creature can't block.
This creature can't be blocked.
This creature enters tapped.
This creature enters with two +1/+1 counters on it.
This creature gets +1/+1 for each artifact you control.
This creature has flying as long as you control an artifact.
{1}: This creature gets +1/+0 until end of turn.
{T}: Add {G}.
{T}: Add one mana of any color.
Enchant creature
Enchanted creature gets +2/+2 and has flying.
Enchanted creature can't attack or block.
Equipped creature gets +2/+0.
Equip {2}
Creature spells you cast cost {1} less to cast.`,
};

const MAGIC_JA: UsualText = {
  effects: `カードを1枚引く。
クリーチャー1体を対象とし、それを破壊する。
クリーチャー1体を対象とする。ターン終了時まで、それは+2/+2の修整を受ける。
クリーチャー1体を対象とする。~はそれに2点のダメージを与える。
あなたは3点のライフを得る。
クリーチャー1体を対象とし、それの上に+1/+1カウンターを1個置く。
白の1/1の兵士・クリーチャー・トークンを1体生成する。
クリーチャー1体を対象とし、それを追放する。
呪文1つを対象とし、それを打ち消す。
クリーチャー1体を対象とし、それをオーナーの手札に戻す。
クリーチャー1体を対象とする。ターン終了時まで、それは飛行を得る。
ターン終了時まで、あなたがコントロールするクリーチャーは+1/+1の修整を受ける。
あなたの墓地からクリーチャー・カード1枚を対象とし、それをあなたの手札に戻す。
占術2を行う。
クリーチャー1体を対象とし、それをタップする。
アーティファクト1つかエンチャント1つを対象とし、それを破壊する。
対戦相手がコントロールするクリーチャー1体を対象とし、それを破壊する。
すべてのクリーチャーを破壊する。
プレイヤー1人を対象とする。そのプレイヤーはカードを1枚捨てる。
各対戦相手は1点のライフを失う。
あなたはカードを1枚引いてもよい。`,
  openings: `このクリーチャーが戦場に出たとき、
このクリーチャーが死亡したとき、
このクリーチャーが攻撃するたび、
あなたのアップキープの開始時に、
{T}：
このクリーチャーがプレイヤーに戦闘ダメージを与えるたび、
あなたの終了ステップの開始時に、`,
  statics: `飛行
トランプル
警戒
速攻
先制攻撃
接死
絆魂
あなたがコントロールするクリーチャーは+1/+1の修整を受ける。
あなたがコントロールする他のクリーチャーは速攻を持つ。
このクリーチャーではブロックできない。
このクリーチャーはブロックされない。
このクリーチャーはタップ状態で戦場に出る。
{T}：{G}を加える。
エンチャントしているクリーチャーは+2/+2の修整を受ける。
装備しているクリーチャーは+2/+0の修整を受ける。
装備{2}`,
};

const DUEL_MASTERS_JA: UsualText = {
  effects: `カードを1枚引く。
相手のクリーチャーを1体選び、破壊する。
自分の山札の上から1枚目をマナゾーンに置く。
相手のクリーチャーを1体選び、タップする。
クリーチャーを1体選び、持ち主の手札に戻す。
相手のパワー3000以下のクリーチャーを1体破壊する。
相手の手札を1枚見ないで選び、捨てさせる。
相手は自身の手札を1枚選んで捨てる。
クリーチャーを1体、自分の墓地から手札に戻す。
自分の山札の上から1枚目をシールド化する。
このターン、自分のクリーチャーすべてのパワーを+2000する。
相手のクリーチャーを1体選ぶ。このターン、そのクリーチャーのパワーを-3000する。
このターン、自分のクリーチャーすべてに「スピードアタッカー」を与える。
カードを1枚引いてもよい。
相手のクリーチャーをすべてタップする。`,
  openings: `このクリーチャーが出た時、
このクリーチャーが攻撃する時、
このクリーチャーが破壊された時、
自分のターンの終わりに、
自分のターンのはじめに、
このクリーチャーがバトルに勝った時、
自分の他のクリーチャーが出た時、`,
  statics: `ブロッカー
W・ブレイカー
スピードアタッカー
S・トリガー
スレイヤー
T・ブレイカー
パワーアタッカー+2000
このクリーチャーは攻撃できない。
このクリーチャーは、相手プレイヤーを攻撃できない。
このクリーチャーはブロックされない。
自分の他のクリーチャーすべてのパワーを+1000する。
自分のクリーチャーすべてに「スピードアタッカー」を与える。
このクリーチャーが破壊される時、墓地に置くかわりに手札に戻す。
進化－自分のドラゴン1体の上に置く。`,
};

const DUEL_MASTERS_EN: UsualText = {
  effects: `Draw a card.
Destroy one of your opponent's creatures.
Put the top card of your deck into your mana zone.
Choose one of your opponent's creatures in the battle zone and tap it.
Choose a creature in the battle zone and return it to its owner's hand.
Destroy one of your opponent's creatures that has power 3000 or less.
Your opponent discards a card at random from his hand.
Return a creature from your graveyard to your hand.
Add the top card of your deck to your shields face down.
Each of your creatures in the battle zone gets +2000 power until the end of the turn.
You may draw a card.`,
  openings: `When you put this creature into the battle zone,
Whenever this creature attacks,
When this creature is destroyed,
At the end of each of your turns,`,
  statics: `Blocker
Double breaker
Speed attacker
Shield trigger
Slayer
Power attacker +2000
This creature can't attack.
This creature can't attack players.
This creature can't be blocked.
Each of your other creatures in the battle zone gets +1000 power.
When this creature would be destroyed, return it to your hand instead.
Evolution—Put on one of your Humans.`,
};

export const USUAL_TEXT: Readonly<Record<GameId, Record<Language, UsualText>>> = {
  magic: { en: MAGIC_EN, ja: MAGIC_JA },
  'duel-masters': { en: DUEL_MASTERS_EN, ja: DUEL_MASTERS_JA },
};
