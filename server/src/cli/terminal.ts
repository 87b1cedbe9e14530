const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34 } as const;
export type Style = keyof typeof STYLES;

export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Users' text with its control characters made visible, so that it cannot drive the terminal. */
export function harmless(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[^\P{Cc}\n]/gu, '\ufffd');
}

/** Columns on a terminal, where kana and kanji take two. */
export function displayWidth(text: string): number {
  const wide = text.match(
    /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/g,
  );
  return text.replace(/\p{M}/gu, '').length + (wide?.length ?? 0);
}

export function indented(text: string, by: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(by));
}
