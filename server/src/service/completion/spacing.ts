import { type Part, partText } from '../../parsing/beginnings';

/** Spaces mean nothing to a grammar, so its phrases may have two or none. This leaves one between English words. */
export function spaced(parts: readonly Part[]): Part[] {
  const result: Part[] = [];
  let soFar = '';
  for (const part of parts) {
    const written = partText(part)
      .replace(/ +/g, ' ')
      .replace(/ (?=[.,:;])/g, '');
    const text = soFar === '' || soFar.endsWith(' ') ? written.trimStart() : written;
    if (text === '') continue;
    const needsSpace = /[,:]$|\b(?:or|and)$/.test(soFar) && /^[\w+{~]/.test(text);
    if (needsSpace) result.push(' ');
    result.push(typeof part === 'string' ? text : { sample: text });
    soFar += needsSpace ? ` ${text}` : text;
  }
  return result;
}
