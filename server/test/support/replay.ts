import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LineIndex } from '../../src/text/lines';
import { fileUri, LspClient, PULLS, type StartOptions } from './lspClient';

const CARDS = [
  'game: magic',
  'keyword Muster N: When this creature enters, you gain N life.',
  'Moss Bear {1}{G}\nCreature — Bear Mossfolk\nMuster 2\n2/2',
  'Banner of Dawn {2}{W}\nEnchantment\nMossfolk you control get +1/+1.',
  "Dusk Scout {B}\nCreature — Scout\nGloom (This creature can't block.)\n2/1",
  'Dusk Hound {1}{B}\nCreature — Dog\nGloom\n3/1',
  'Ebb {U}\nInstant\nDraw a card.\n//\nFlow {W}\nInstant\nYou gain 3 life.\nFuse',
  '《小さな学び》 {U}\nインスタント\nカードを１枚引く。',
  'game: duel-masters',
  '泉の学者 水文明 (3)\nクリーチャー：リキッド・ピープル 2000\n■このクリーチャーが出た時、カードを1枚引く。\n',
].join('\n\n');

const SCENARIOS = [
  'game: magic',
  'cards:\n  Stone Ox {3}\n  Artifact Creature — Ox\n  Muster 1\n  1/4',
  'scenario: A bear\n  your hand: [Moss Bear] as bear\n  your battlefield: [Banner of Dawn]\n  you cast bear\n  resolve\n  expect bear is 3/3\n  expect you have 22 life',
  'scenario: Fused\n  your hand: [Ebb // Flow], [Stone Ox]\n  you cast [Ebb // Flow] fused\n  resolve\n  expect you have 23 life',
  "scenario: Gloom\n  your battlefield: [Dusk Hound] as hound, [Moss Baer]\n  expect hound can't block\n",
].join('\n\n');

const FOLDERS = ['.', 'set one', '第二弾'];
const TYPED = ['a', ' ', '\n', '\n\n', '\r\n', '.', '2', '[', ']', '//', 'ｋ', 'か', '😀', '@skip\n', '  ', '#', ':'];
const REQUESTS = [
  'diagnostic',
  'hover',
  'completion',
  'definition',
  'references',
  'semanticTokens/full',
  'codeAction',
  'formatting',
  'documentSymbol',
  'foldingRange',
];
const MOST_FILES = 8;
const CANCELLED = -32800;

interface File {
  saved: string;
  /** Present while it is open. */
  text?: string | undefined;
}

/** Makes seeded edits, file changes and cancelled requests, as a writer and an editor would. */
export class Replay {
  /** Requests that failed for any reason but their cancellation. */
  readonly failures: string[] = [];
  private readonly files = new Map<string, File>();
  private readonly inFlight: Promise<unknown>[] = [];
  private made = 0;

  static options(root: string): StartOptions {
    const workspace = { didChangeWatchedFiles: { dynamicRegistration: true } };
    return { root, initialize: { capabilities: { ...PULLS, workspace } } };
  }

  constructor(
    private readonly client: LspClient,
    private readonly root: string,
    private seed: number,
  ) {
    this.create('cards');
    this.create('scenario');
  }

  async run(edits: number): Promise<void> {
    for (let count = 0; count < edits; count++) {
      if (this.below(8) === 0) this.changeFiles();
      this.edit();
      if (this.inFlight.length > 8) await Promise.all(this.inFlight.splice(0));
    }
    await Promise.all(this.inFlight.splice(0));
  }

  /** The files whose diagnostics are not those of a server that has just started, and how many diagnostics there are. */
  async compareWithFresh(): Promise<{ differing: string[]; compared: number }> {
    const fresh = await LspClient.start(Replay.options(this.root));
    for (const [path, { text }] of this.files) if (text !== undefined) fresh.open(fileUri(path), text);
    const differing: string[] = [];
    let compared = 0;
    for (const path of this.files.keys()) {
      const [seen, expected] = await Promise.all([this.client, fresh].map((it) => it.diagnostics(fileUri(path))));
      compared += expected?.length ?? 0;
      if (!isDeepStrictEqual(seen, expected)) differing.push(`${path}: ${JSON.stringify({ seen, expected })}`);
    }
    await fresh.stop();
    return { differing, compared };
  }

  private below(bound: number): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * bound);
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  private tell(type: 1 | 2 | 3, path: string): void {
    this.client.notify('workspace/didChangeWatchedFiles', { changes: [{ type, uri: fileUri(path) }] });
  }

  private newPath(kind: string): string {
    const folder = join(this.root, this.pick(FOLDERS));
    mkdirSync(folder, { recursive: true });
    return join(folder, `ファイル ${this.made++}.${kind}`);
  }

  private create(kind: 'cards' | 'scenario'): void {
    const [path, saved] = [this.newPath(kind), kind === 'cards' ? CARDS : SCENARIOS];
    writeFileSync(path, saved);
    this.files.set(path, { saved });
    this.tell(1, path);
  }

  private forget(path: string): void {
    if (this.files.get(path)?.text !== undefined) this.client.close(fileUri(path));
    this.files.delete(path);
  }

  private changeFiles(): void {
    const [path, file] = this.pick([...this.files]);
    const choice = this.below(12);
    if (choice < 3 && this.files.size < MOST_FILES) this.create(this.pick(['cards', 'scenario'] as const));
    else if (choice < 5) {
      const target = this.newPath(path.split('.').at(-1)!);
      renameSync(path, target);
      this.forget(path);
      this.files.set(target, { saved: file.saved });
      this.tell(3, path);
      this.tell(1, target);
    } else if (choice < 8) {
      const gone = choice === 5 ? join(this.root, this.pick(FOLDERS.slice(1))) : path;
      rmSync(gone, { recursive: true, force: true });
      for (const each of [...this.files.keys()]) if (each.startsWith(gone)) this.forget(each);
      this.tell(3, gone);
      if (this.files.size < 2) for (const kind of ['cards', 'scenario'] as const) this.create(kind);
    } else if (choice < 10 && file.text !== undefined) {
      file.saved = Buffer.from(file.text).toString();
      writeFileSync(path, file.saved);
      this.tell(2, path);
    } else if (file.text !== undefined) {
      file.text = undefined;
      this.client.close(fileUri(path));
    }
  }

  private edit(): void {
    const [path, file] = this.pick([...this.files]);
    const uri = fileUri(path);
    if (file.text === undefined) this.client.open(uri, file.saved);
    const text = file.text ?? file.saved;
    const lines = new LineIndex(text);
    const start = lines.offset(lines.position(this.below(text.length + 1)));
    const end = lines.offset(lines.position(start + this.pick([0, 0, 1, 1, 5, 40])));
    const from = this.below(text.length);
    const typed = this.pick(['', this.pick(TYPED), this.pick(TYPED), text.slice(from, from + 20)]);
    const range = { start: lines.position(start), end: lines.position(end) };
    file.text = text.slice(0, start) + typed + text.slice(end);
    this.client.change(uri, typed, range);

    for (const feature of ['diagnostic', this.pick(REQUESTS)]) {
      const asked = feature === 'diagnostic' ? fileUri(this.pick([...this.files.keys()])) : uri;
      const params = { position: range.start, range, context: { diagnostics: [] }, options: {} };
      this.inFlight.push(
        this.client.ask(feature, asked, params).catch((error) => {
          if (error.code !== CANCELLED) this.failures.push(error.message);
        }),
      );
      if (this.below(3) === 0) this.client.notify('$/cancelRequest', { id: this.client.lastId });
    }
  }
}
