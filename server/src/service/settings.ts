import { type Language, languageOf } from '../text/message';

/** The `cardwright.*` settings. */
export interface Settings {
  /** Magic's rules edition where a scenario names none. */
  readonly rules: 'current' | '2013';
  readonly language: 'auto' | Language;
  readonly inlineResults: boolean;
  /** The path of a file of real cards, or empty. */
  readonly library: string;
}

export const DEFAULT_SETTINGS: Settings = { rules: 'current', language: 'auto', inlineResults: true, library: '' };

function fieldOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[name] : undefined;
}

/** Editors send `{ cardwright: { rules } }`, `{ 'cardwright.rules' }` or `{ rules }`. What is absent or invalid keeps its value. */
export function readSettings(sent: unknown, before: Settings = DEFAULT_SETTINGS): Settings {
  const given = fieldOf(sent, 'settings') ?? sent;
  const value = (name: keyof Settings): unknown =>
    fieldOf(fieldOf(given, 'cardwright'), name) ?? fieldOf(given, `cardwright.${name}`) ?? fieldOf(given, name);
  const oneOf = <T extends string>(name: keyof Settings, options: readonly T[]): T | undefined =>
    options.find((option) => option === String(value(name)));
  const [inlineResults, library] = [value('inlineResults'), value('library')];
  return {
    rules: oneOf('rules', ['current', '2013']) ?? before.rules,
    language: oneOf('language', ['auto', 'en', 'ja']) ?? before.language,
    inlineResults: typeof inlineResults === 'boolean' ? inlineResults : before.inlineResults,
    library: typeof library === 'string' ? library.trim() : before.library,
  };
}

export function languageFor(settings: Settings, locale: string | undefined): Language {
  return settings.language === 'auto' ? languageOf(locale) : settings.language;
}
