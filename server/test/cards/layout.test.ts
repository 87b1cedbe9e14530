import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CardFile } from '../../src/cards/cardFile';
import { checkCardFile } from '../../src/cards/checkCardFile';
import { Project } from '../../src/cards/project';

/** Each card as `name|cost|type|stats|ability|…`, with its faces joined by ` // `. */
function laidOut(text: string): string[] {
  return new CardFile('a.cards', text).entries.map(({ card }) =>
    card.source.faces
      .map((face) =>
        [face.name, face.civilizations, face.cost, face.typeLine, face.stats, ...face.abilities.map((it) => it.text)]
          .flatMap((it) => it?.text ?? [])
          .join('|'),
      )
      .concat(card.source.sharedAbilities.map((ability) => ability.text.text))
      .join(' // '),
  );
}

function problems(text: string): string[] {
  const project = new Project();
  project.setFile('a.cards', text);
  return checkCardFile(project, project.file('a.cards')!).map(
    ({ code, span }) => `${code} ${text.slice(span.start, span.end)}`,
  );
}

const SCOUT = 'Scout|{1}{G}|Creature — Elf|2/1|Flying|When this creature enters, draw a card.';

describe('the layout of a Magic card', () => {
  const spellings: Record<string, string> = {
    plain: 'Scout {1}{G}\nCreature — Elf\nFlying\nWhen this creature enters, draw a card.\n2/1',
    'with the cost on its own line':
      '《Scout》\n{1}{G}\nCreature — Elf\nFlying\nWhen this creature enters, draw a card.\n2/1',
    'with CR line ends, indentation and comments':
      '  Scout {1}{G}\r  Creature — Elf\r# note\r  Flying\r  When this creature enters, draw a card.\r  2/1\r',
    'with blank lines': 'Scout {1}{G}\n\nCreature — Elf\n\nFlying\n\nWhen this creature enters, draw a card.\n\n2/1',
    'with a wrapped sentence': 'Scout {1}{G}\nCreature — Elf\nFlying\nWhen this creature\nenters, draw a\ncard.\n2/1',
    'with bullets and a wrapped reminder':
      'Scout {1}{G}\nCreature — Elf\n■Flying (It\nflies.)\n- When this creature enters, draw a card.\n2/1',
    'with power before the text': 'Scout {1}{G}\nCreature — Elf\n2/1\nFlying\nWhen this creature enters, draw a card.',
    'pasted from Scryfall':
      'Scout {1}{G}\n\nCreature — Elf\n\nFlying\n\nWhen this creature enters, draw a card.\n\n2/1\n\nIllustrated by Nobody',
    'pasted from Gatherer':
      'Card Name:\nScout\nMana Cost:\n1Green\nMana Value:\n2\nTypes:\nCreature — Elf\nCard Text:\nFlying\nWhen this creature enters, draw a card.\nFlavor Text:\nHello.\nP/T:\n2/1\nRarity:\nCommon',
  };
  for (const [name, text] of Object.entries(spellings)) {
    it(`reads a card ${name}`, () =>
      assert.deepEqual(laidOut(`game: magic\n\n${text}\n\nNext {0}\nArtifact`), [SCOUT, 'Next|{0}|Artifact']));
  }

  it('reads a typed cost, but not in the name of a land', () => {
    assert.deepEqual(laidOut('Knight 2WW\nCreature\n1/1\n\nPier 9\nLand'), ['Knight|2WW|Creature|1/1', 'Pier 9|Land']);
  });

  it('leaves a last X in the name', () => {
    assert.deepEqual(laidOut('Weapon X\nArtifact'), ['Weapon X|Artifact']);
  });

  it('joins modes, faces and rules after a last //', () => {
    const text =
      'Up {W}\nInstant\nChoose one —\n• Draw a card.\n• You gain 1 life.\n\n//\n\nOver {U}\nInstant\nDraw a card.\n//\nFuse (Both.)';
    assert.deepEqual(laidOut(text), [
      'Up|{W}|Instant|Choose one -\n•Draw a card.\n•You gain 1 life. // Over|{U}|Instant|Draw a card. // Fuse',
    ]);
  });

  it("keeps a Japanese keyword's quality, and drops its reminder", () => {
    assert.deepEqual(laidOut('騎士 {W}\nクリーチャー ― 人間\nプロテクション（赤）（赤から守られる。）\n1/1'), [
      '騎士|{W}|クリーチャー ― 人間|1/1|プロテクション(赤)',
    ]);
  });

  it('parts two cards whose blank line was forgotten', () => {
    assert.equal(laidOut('One {1}\nArtifact\nTwo {2}\nArtifact').length, 2);
  });

  it('keeps a mistyped type on its own card', () => {
    assert.deepEqual(laidOut('One {1}\nArtifact\n\nTwo {2}\nArtifcat'), ['One|{1}|Artifact', 'Two|{2}|Artifcat']);
  });
});

describe('the layout of a Duel Masters card', () => {
  it('reads the first line from the right', () => {
    assert.deepEqual(laidOut('超竜 (改) Z SR 火／自然文明 （７）\nクリーチャー：ドラゴン　7000+'), [
      '超竜 (改) Z|火／自然文明|７|クリーチャー：ドラゴン|7000+',
    ]);
  });

  it('drops bullets, ruby and reminders, and joins a sentence that goes on', () => {
    const text =
      '魚 水文明 (3)\nクリーチャー：フィッシュ 1000\n■W(ダブル)・ブレイカー(2枚ブレイクする)\n・このクリーチャーが出た時、\nカードを1枚引く。\nその後、自分の手札を1枚捨てる。';
    assert.deepEqual(laidOut(text)[0].split('|').slice(5), [
      'W・ブレイカー',
      'このクリーチャーが出た時、 カードを1枚引く。 その後、自分の手札を1枚捨てる。',
    ]);
  });

  it('keeps a symbol in parentheses that narrows the sentence', () => {
    assert.match(laidOut('魚 水文明 (3)\n呪文\n自分の(W・ソウル)クリーチャーをすべてタップする。')[0], /\(W・ソウル\)/);
  });

  it("passes over DMwiki's heading", () => {
    assert.deepEqual(laidOut('《魚》 [編集]\n\n魚 C 水文明 (3)\n呪文'), ['魚|水文明|3|呪文']);
  });
});

describe('layout problems', () => {
  const cases: [string, string][] = [
    ['game: chess', 'unknown-game-line game: chess'],
    ['Lonely {1}', 'missing-type-line Lonely'],
    ['Half {1}\nArtifact\n//', 'missing-name //'],
    ['Rock {1}\nArtifact\n@skip', 'stray-directive @skip'],
    ['Rock {1}\nArtifact\nFlying\n@scope wide', 'unknown-scope @scope wide'],
    ['game: duel-masters\n魚\n呪文', 'bad-card-header 魚'],
    ['Rock {1}\nArtifact\n\nrock {2}\nArtifact', 'duplicate-card rock'],
  ];
  for (const [text, expected] of cases) {
    it(`reports ${expected.split(' ')[0]}`, () => assert.ok(problems(text).includes(expected), problems(text).join()));
  }
});

const fragment = fc.constantFrom(
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    '//',
    ' ',
    '(',
    ')',
    '# x',
    '@skip',
    '@scope live',
    '@translates [Rock]',
    '•',
    '■',
    '2/2',
    '{1}',
    '{',
    '\ud83d',
  ],
  ...[
    'Rock {1}\nArtifact\n',
    'Elf {G}\nCreature — Elf\n',
    'Flying',
    'Draw a card.',
    'Card Name:',
    'Rarity:',
    'Illustrated by ',
    'Rally 2',
  ],
  ...[
    'game: duel-masters\n',
    'game: magic\n',
    'keyword Rally N: You gain N life.\n',
    '魚 水文明 (3)\n呪文\n',
    'カードを１枚引く。',
    'ｶﾞ',
    'その後、',
  ],
);
const file = fc.array(fragment, { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));

describe('any card file', () => {
  it('is read with no crash, and with no span outside it', () => {
    fc.assert(
      fc.property(file, (text) => {
        const project = new Project();
        project.setFile('a.cards', text);
        for (const { code, span } of checkCardFile(project, project.file('a.cards')!)) {
          assert.notEqual(code, 'card-internal-error');
          assert.ok(0 <= span.start && span.start <= span.end && span.end <= text.length, code);
        }
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  it('is read after an edit as it would be afresh', () => {
    const shape = ({ sections }: CardFile) =>
      sections.map(({ card, ...rest }) => ({ ...rest, text: card?.text, of: card?.game }));
    fc.assert(
      fc.property(
        file,
        file,
        fc.array(fragment, { maxLength: 2 }),
        fc.array(fragment, { maxLength: 2 }),
        (head, tail, old, fresh) => {
          const previous = new CardFile('a', head + old.join('') + tail);
          const text = head + fresh.join('') + tail;
          assert.deepEqual(shape(new CardFile('a', text, { previous })), shape(new CardFile('a', text)));
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});
