import { oneOf, type Parser, phrase, rule } from '../../parsing/combinators';
import type { Language } from '../../text/message';
import type { Statement } from '../syntax';
import { englishClaim } from './englishExpectations';
import { englishStatement } from './englishStatements';
import { japaneseClaim } from './japaneseExpectations';
import { japaneseStatement } from './japaneseStatements';

function expecting(language: Language, claim: Parser<Statement>): Parser<Statement> {
  return language === 'en'
    ? phrase`expect[s][:| that] ${claim}`.to((it) => it)
    : phrase`(確認|期待)：${claim}`.to((it) => it);
}

export const STATEMENT: Readonly<Record<Language, Parser<Statement>>> = {
  en: rule(() => oneOf(englishStatement, expecting('en', englishClaim))),
  ja: rule(() => oneOf(japaneseStatement, expecting('ja', japaneseClaim))),
};

/** An expectation that begins in one language and goes on in the other. */
export const MIXED_EXPECTATION: Parser<Statement> = rule(() =>
  oneOf(expecting('en', japaneseClaim), expecting('ja', englishClaim)),
);
