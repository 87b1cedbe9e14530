import assert from 'node:assert/strict';
import { LineIndex } from '../../src/text/lines';
import { defineMessages, render, renderMarkdown } from '../../src/text/message';

const say = defineMessages({
  drew: { en: '{who} drew {count}< card| cards> for {T}', ja: '{who}は{count}枚引いた' },
});

describe('messages', () => {
  it('render in both languages, with plurals and lists', () => {
    assert.equal(render(say.drew({ who: ['a', 'b'], count: 1 }), 'en'), 'a, b drew 1 card for {T}');
    assert.equal(render(say.drew({ who: ['a', 'b'], count: 2 }), 'ja'), 'a、bは2枚引いた');
  });

  it("keep users' text as text in Markdown", () => {
    const text = renderMarkdown(say.drew({ who: '[x](command:y) <b>{count}', count: 2 }), 'en');
    assert.equal(text, '\\[x\\]\\(command\\:y\\) \\<b\\>{count} drew 2 cards for {T}');
  });
});

describe('LineIndex', () => {
  it('counts LF, CRLF and CR as line ends', () => {
    const index = new LineIndex('a\r\nbc\rd\ne');
    assert.deepEqual(index.position(4), { line: 1, character: 1 });
    assert.equal(index.line(1).text, 'bc');
    assert.equal(index.offset({ line: 2, character: 9 }), 7);
    assert.equal(index.lineCount, 4);
  });
});
