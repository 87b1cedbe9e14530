import { type Diagnostic, defineDiagnostics, type Fix } from '../../../../text/diagnostic';
import { defineMessages } from '../../../../text/message';
import { concatMapped, type Mapped, sliceMapped, sourceSpan, standIn } from '../../../../text/normalise';

const report = defineDiagnostics({
  outdatedJapanese: {
    severity: 'hint',
    message: {
      en: '"{old}" is an older wording. Cards now say "{now}".',
      ja: '「{old}」は古い表現です。現在は「{now}」と書きます。',
    },
    hint: { en: 'Both mean the same in play.', ja: 'どちらで書いても動作は同じです。' },
  },
  wrongCounterWord: {
    severity: 'information',
    message: {
      en: 'Printed cards count this with "{now}", not "{old}".',
      ja: 'ここの助数詞は「{old}」ではなく「{now}」です。',
    },
    hint: {
      en: 'Creatures take 体, cards 枚, players 人, counters 個, damage and life 点, and other things つ.',
      ja: 'クリーチャーは「体」、カードは「枚」、プレイヤーは「人」、カウンターは「個」、ダメージとライフは「点」、その他は「つ」で数えます。',
    },
  },
  wrongJapaneseVerb: {
    severity: 'warning',
    message: { en: 'Printed cards say "{now}" here, not "{old}".', ja: 'ここは「{old}」ではなく「{now}」と書きます。' },
    hint: {
      en: 'A change of power and toughness takes 修整を受ける. An ability takes 得る when an effect resolves, and 持つ in a static ability.',
      ja: 'パワーとタフネスは「修整を受ける」、能力は、解決される効果なら「得る」、常在型能力なら「持つ」と書きます。',
    },
  },
  japaneseSlip: {
    severity: 'warning',
    message: { en: 'Magic writes "{now}", not "{old}".', ja: 'マジックでは「{old}」ではなく「{now}」と書きます。' },
    hint: {
      en: 'With that change the ability can be read.',
      ja: 'このように直すと、この能力を読み取れるようになります。',
    },
  },
});

const say = defineMessages({ change: { en: 'Change to "{now}"', ja: '「{now}」に直す' } });

type Rewrite = readonly [kind: keyof typeof report, pattern: RegExp, now: string];

/** Wordings that are read, but that a card of today would not print. */
const STYLE: readonly Rewrite[] = [
  ['outdatedJapanese', /(?<![戦登退工酒墓市広立])場(?=に[出戻あ]|から|を離れ)/g, '戦場'],
  ['outdatedJapanese', /点数で見たマナ・コスト/g, 'マナ総量'],
  ['outdatedJapanese', /あなたのマナ・プールに、?(.+?を加える)/g, '$1'],
  ['outdatedJapanese', /ゲームから取り除く/g, '追放する'],
  ['outdatedJapanese', /(?<=呪文を\d?つ?)プレイする/g, '唱える'],
  ['outdatedJapanese', /(?<=トークン(?:を\d+体|\d+体を))戦?場に出す/g, '生成する'],
  ['outdatedJapanese', /攻撃に参加する/g, '攻撃する'],
  ['outdatedJapanese', /猟犬(?=・|を|\d)/g, '犬'],
  ['wrongCounterWord', /(?<=クリーチャー(?:を|が|最大)?[\dX]+)[枚個人匹]/g, '体'],
  ['wrongCounterWord', /(?<=カード(?:を|が|最大)?[\dX]+)[体個つ]/g, '枚'],
  ['wrongCounterWord', /(?<=(?:プレイヤー|対戦相手)(?:を|が|最大)?[\dX]+)[体枚個]/g, '人'],
  ['wrongCounterWord', /(?<=カウンターを?[\dX]+)[体枚]/g, '個'],
  ['wrongCounterWord', /(?<=(?:土地|エンチャント|呪文)(?:を|が|最大)?\d)[体枚個]/g, 'つ'],
];

/** Slips that stop the reader. */
const SLIPS: readonly Rewrite[] = [
  [
    'wrongJapaneseVerb',
    /([+-][\dX]+\/[+-][\dX]+)(?:の修[整正])?(?:を(?:得る|持つ|受ける)|される|する)/g,
    '$1の修整を受ける',
  ],
  ['wrongJapaneseVerb', /([+-][\dX]+\/[+-][\dX]+)(?:の修[整正])?を(?:得て|持ち)/g, '$1の修整を受け'],
  ['wrongJapaneseVerb', /(?<!修[整正])を受ける/g, 'を得る'],
  ['wrongJapaneseVerb', /(?<!修[整正])を受ける/g, 'を持つ'],
  ['wrongJapaneseVerb', /(?<=ライフを(?:\d+点)?)(?:回復する|受ける|持つ)/g, '得る'],
  ['japaneseSlip', /修正/g, '修整'],
  ['japaneseSlip', /生贄|いけにえ|生けにえ/g, '生け贄'],
  ['japaneseSlip', /生け贄にする/g, '生け贄に捧げる'],
  ['japaneseSlip', /ドローする/g, '引く'],
  ['japaneseSlip', /デッキ|山札/g, 'ライブラリー'],
  ['japaneseSlip', /ライブラリ(?!ー)/g, 'ライブラリー'],
  ['japaneseSlip', /クリーチャ(?!ー)|モンスター/g, 'クリーチャー'],
  ['japaneseSlip', /プレーヤー/g, 'プレイヤー'],
  ['japaneseSlip', /バトルゾーン|フィールド/g, '戦場'],
  ['japaneseSlip', /(?<!対戦)相手/g, '対戦相手'],
  ['japaneseSlip', /除外する/g, '追放する'],
  ['japaneseSlip', /シャッフルする/g, '切り直す'],
  ['japaneseSlip', /持ち主/g, 'オーナー'],
  ['japaneseSlip', /ターンの?(?:終了|終わり)まで|エンドフェイズまで/g, 'ターン終了時まで'],
  ['japaneseSlip', /([\dX]+)ダメージ/g, '$1点のダメージ'],
  ['japaneseSlip', /([\dX]+)ライフ/g, '$1点のライフ'],
];

interface Finding {
  readonly diagnostic: Diagnostic;
  readonly from: number;
  readonly to: number;
  readonly now: string;
}

function find(text: Mapped, [kind, pattern, replacement]: Rewrite): Finding[] {
  const found: Finding[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text.text); match; match = pattern.exec(text.text)) {
    const [old, kept = ''] = match;
    const now = replacement.replace('$1', () => kept);
    if (now === old) continue;
    const [from, to] = [match.index, match.index + old.length];
    const span = sourceSpan(text, from, to);
    const fix: Fix = { title: say.change({ now }), edits: [{ span, text: now }] };
    found.push({ diagnostic: report[kind](span, { old, now }, [fix]), from, to, now });
  }
  return found;
}

function mended(text: Mapped, findings: readonly Finding[]): Mapped {
  const parts: Mapped[] = [];
  let done = 0;
  for (const { from, to, now } of findings) {
    parts.push(sliceMapped(text, done, from), standIn(now, sourceSpan(text, from, to)));
    done = to;
  }
  return concatMapped([...parts, sliceMapped(text, done)]);
}

/** Advice on an ability that was read. */
export function japaneseStyle(text: Mapped): Diagnostic[] {
  return STYLE.flatMap((rewrite) => find(text, rewrite)).map((finding) => finding.diagnostic);
}

/** The slips in an ability that was not read, if mending them makes it readable. */
export function japaneseSlips(text: Mapped, isReadable: (text: Mapped) => boolean): Diagnostic[] {
  const groups = SLIPS.map((rewrite) => find(text, rewrite)).filter((group) => group.length > 0);
  const together: Finding[] = [];
  for (const finding of groups.flat().sort((a, b) => a.from - b.from)) {
    if (finding.from >= (together.at(-1)?.to ?? 0)) together.push(finding);
  }
  const cure = [...groups, ...(groups.length > 1 ? [together] : [])].find((group) => isReadable(mended(text, group)));
  return cure?.map((finding) => finding.diagnostic) ?? [];
}
