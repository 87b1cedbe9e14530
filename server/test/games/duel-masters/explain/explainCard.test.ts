import assert from 'node:assert/strict';
import { GAMES } from '../../../../src/games/games';
import { render } from '../../../../src/text/message';
import { compile, creature, spell } from '../board';

const reports = (card: string) => GAMES['duel-masters'].rules.explain(compile(card).definition);
const scopes = (card: string) => reports(card).flatMap((it) => it.scope ?? []);
const said = (card: string) =>
  reports(card)
    .flatMap((it) => it.details.map((detail) => render(detail, 'en')))
    .join('\n');

describe('Duel Masters hovers', () => {
  it('give each subject its own scope, in the order of the text', () => {
    assert.deepEqual(
      scopes(spell('試', 'このターン、相手は呪文を唱えられず、相手のクリーチャーは攻撃もブロックもできない。')),
      ['player', 'locked'],
    );
  });

  it('count one effect for one subject', () => {
    assert.deepEqual(
      scopes(spell('試', 'このターン、自分のクリーチャー1体のパワーは+1000され、「パワーアタッカー+2000」を得る。')),
      ['locked'],
    );
    assert.deepEqual(scopes(spell('試', 'このターン、相手は呪文を唱えられず、ドラゴンを召喚できない。')), ['player']);
  });

  it('count no effect for a keyword or a delayed trigger', () => {
    assert.deepEqual(
      scopes(creature('試', 'パワーアタッカー+2000\nシンパシー：ゴースト\nジャストダイバー\nサバイバー')),
      [],
    );
    assert.deepEqual(
      scopes(creature('試', 'G・ゼロ：自分のドラゴンがあれば、このクリーチャーをコストを支払わずに召喚してもよい。')),
      [],
    );
    assert.deepEqual(scopes(spell('試', 'このターン、自分のクリーチャーが攻撃する時、カードを1枚引く。')), []);
  });

  it('call a static ability live, even on a player', () => {
    assert.deepEqual(scopes(creature('試', '相手は呪文を唱えられない。')), ['live']);
  });

  it('say where Magic differs and where the wiki rules', () => {
    assert.match(
      said(spell('試', 'このターン、相手のクリーチャーはブロックできない。')),
      /Magic would rule this wording the other way/,
    );
    assert.doesNotMatch(said(spell('試', 'このターン、自分のクリーチャーのパワーを+1000する。')), /the other way/);
    assert.match(
      said(spell('試', 'このターン、自分のクリーチャーが破壊される時、かわりに手札に戻す。')),
      /locked is a wiki ruling/,
    );
  });

  it('say that @scope is an override', () => {
    const card = spell('試', 'このターン、自分のクリーチャーのパワーを+1000する。\n@scope live');
    assert.deepEqual(scopes(card), ['live']);
    assert.match(said(card), /override/);
  });
});
