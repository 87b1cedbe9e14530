import { defineDiagnostics } from '../../text/diagnostic';

export const report = defineDiagnostics({
  missingTypeLine: {
    severity: 'error',
    message: { en: '"{name}" has no type line.', ja: '「{name}」にタイプ行がありません。' },
    hint: {
      en: 'Put the type on the line under the name. A blank line starts a new card, so remove it if this text belongs to the card above.',
      ja: '名前の次の行にカードタイプを書いてください。空行で新しいカードが始まるため、上のカードの続きなら空行を消してください。',
    },
  },
  missingName: {
    severity: 'error',
    message: { en: 'A card or a face is missing its name here.', ja: 'ここにカード（または面）の名前がありません。' },
    hint: {
      en: 'Start each face with its name, and put // only between two faces.',
      ja: '各面は名前から書き始め、// は面と面の間にだけ置いてください。',
    },
  },
  badCardHeader: {
    severity: 'error',
    message: {
      en: 'The first line of a Duel Masters card needs its civilizations and cost.',
      ja: 'デュエル・マスターズのカードの1行目には、文明とコストが必要です。',
    },
    hint: { en: 'Write it like "Name Fire/Nature (3)".', ja: '「名前 火/自然文明 (3)」のように書いてください。' },
  },
  strayDirective: {
    severity: 'error',
    message: { en: '@{word} has no ability above it.', ja: '@{word} の上に能力がありません。' },
    hint: {
      en: 'Put it on the line under the ability that it is for.',
      ja: '対象の能力のすぐ下の行に書いてください。',
    },
  },
  unknownScope: {
    severity: 'error',
    message: { en: '"{scope}" is no scope.', ja: '「{scope}」という影響範囲はありません。' },
    hint: { en: 'Write @scope locked, live or player.', ja: '@scope locked、live、player のどれかを書いてください。' },
  },
  unknownGameLine: {
    severity: 'error',
    message: {
      en: '"{game}" is not a game that Cardwright knows.',
      ja: '「{game}」は対応しているゲームではありません。',
    },
    hint: {
      en: 'Write "game: magic" or "game: duel-masters".',
      ja: '「game: magic」か「game: duel-masters」と書いてください。',
    },
  },
});
