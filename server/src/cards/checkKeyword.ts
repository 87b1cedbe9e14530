import { GAMES } from '../games/games';
import type { GameId } from '../model/cardSource';
import { fold } from '../parsing/fold';
import { type Diagnostic, defineDiagnostics } from '../text/diagnostic';
import { replaceMapped, sourceSpan } from '../text/normalise';
import type { KeywordDefinition } from './keywordLine';
import { layOutCard } from './layout/layOutCard';
import type { ProjectWords } from './projectWords';

const report = defineDiagnostics({
  duplicateKeyword: {
    severity: 'error',
    message: { en: 'The keyword "{name}" is already defined.', ja: 'キーワード「{name}」はすでに定義されています。' },
    hint: {
      en: 'The game or another keyword line has that name. Give this one a name of its own.',
      ja: 'ゲームのキーワードか、他のキーワード行と同じ名前です。別の名前を付けてください。',
    },
  },
  emptyKeyword: {
    severity: 'error',
    message: {
      en: 'The keyword "{name}" has no rules text.',
      ja: 'キーワード「{name}」にルール・テキストがありません。',
    },
    hint: { en: 'Write what it means after the colon.', ja: 'コロンの後に意味を書いてください。' },
  },
});

/** A definition is sound if it reads on a permanent or on a spell. */
const HOSTS: Readonly<Record<GameId, readonly string[]>> = {
  magic: ['Host {1}\nCreature\n1/1', 'Host {1}\nInstant'],
  'duel-masters': ['Host Fire (1)\nCreature: Human 1000', 'Host Fire (1)\nSpell'],
};

/** The problems of a `keyword` line, placed in its file. */
export function checkKeyword(definition: KeywordDefinition, fallback: GameId, words: ProjectWords): Diagnostic[] {
  const { keyword, span, fileId } = definition;
  const game = definition.game ?? fallback;
  const { language } = GAMES[game];
  const first = words.keywords.find(
    (other) => other.game === definition.game && fold(other.keyword.name) === fold(keyword.name),
  );
  const isSecond = first !== undefined && (first.fileId !== fileId || first.span.start !== span.start);
  const cost = game === 'magic' ? '{2}' : '2';
  const argument = { N: '2', COST: cost, none: '' }[keyword.parameter ?? 'none'];
  const use = `${keyword.name} ${argument}`.trim();
  if (isSecond || language.isKeywordLine(use)) return [report.duplicateKeyword(span, { name: keyword.name })];
  if (keyword.text === '') return [report.emptyKeyword(span, { name: keyword.name })];

  const ownWords = words.wordsIn(`${use}\n${keyword.text}`, game);
  const problemsOf = (text: KeywordDefinition['text']): Diagnostic[][] =>
    HOSTS[game].map((host) => {
      const { source } = layOutCard(host, game);
      const abilities = [{ text, span: sourceSpan(text), skip: false }];
      const faces = source.faces.map((face) => ({ ...face, abilities }));
      const { diagnostics, unsupported } = language.compile({ ...source, faces }, ownWords);
      return diagnostics.filter(
        (it) => it.severity === 'error' || (unsupported.length > 0 && it.severity === 'warning'),
      );
    });
  const whole = sourceSpan(definition.text);
  const asUsed = problemsOf(replaceMapped(definition.text, /^.*$/gs, use));
  if (asUsed.some((problems) => problems.length === 0)) return [];
  const filledIn = keyword.parameter
    ? replaceMapped(definition.text, new RegExp(`\\b${keyword.parameter}\\b`, 'g'), argument)
    : definition.text;
  const [asWritten = []] = problemsOf(filledIn);
  return (asWritten.length > 0 ? asWritten : (asUsed[0] ?? [])).filter(
    (it) => it.span.start >= whole.start && it.span.end <= whole.end,
  );
}
