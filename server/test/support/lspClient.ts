import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import type { Diagnostic, InitializeResult, Range } from 'vscode-languageserver/node';

interface Incoming {
  id?: number;
  method?: string;
  params?: any;
  result?: any;
  error?: { code: number; message: string };
}

export interface StartOptions {
  /** Node's arguments. */
  readonly command?: readonly string[];
  readonly root?: string;
  /** Merged into the parameters of `initialize`. */
  readonly initialize?: object;
  /** Results for the server's requests, by method. The rest get `null`. */
  readonly answers?: Record<string, (params: any) => unknown>;
  /** Opens an IPC channel beside the protocol's streams. */
  readonly ipc?: boolean;
}

export const PULLS = { textDocument: { diagnostic: {} } };

export function fileUri(path: string): string {
  return pathToFileURL(path).href;
}

/** Talks LSP to a server over its standard input and output. */
export class LspClient {
  readonly process: ChildProcess;
  /** The id of the last request. */
  lastId = 0;
  private readonly pending = new Map<number, (message: Incoming) => void>();
  private readonly unread: Incoming[] = [];
  private readonly waiting = new Set<(message: Incoming) => boolean>();
  private readonly versions = new Map<string, number>();
  private readonly exited: Promise<number | null>;
  private chunks: Buffer[] = [];
  private missing = 0;

  constructor(private readonly options: StartOptions = {}) {
    // Extra certificates slow the start of Node.js.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    const stdio: StdioOptions = ['pipe', 'pipe', 'inherit', options.ipc ? 'ipc' : 'ignore'];
    this.process = spawn(process.execPath, options.command ?? ['dist/server.js', '--stdio'], { env, stdio });
    this.process.stdout?.on('data', (chunk: Buffer) => this.read(chunk));
    this.exited = new Promise((resolve) => this.process.on('exit', resolve));
    this.exited.then(() => {
      for (const settle of this.pending.values()) settle({ error: { code: 0, message: 'The server has exited' } });
    });
  }

  static async start(options: StartOptions = {}): Promise<LspClient> {
    const client = new LspClient(options);
    await client.initialize();
    return client;
  }

  async initialize(): Promise<InitializeResult> {
    const { root, initialize } = this.options;
    const rootUri = root ? fileUri(root) : null;
    const result = await this.request('initialize', { processId: null, rootUri, capabilities: PULLS, ...initialize });
    this.notify('initialized', {});
    return result;
  }

  request<T = any>(method: string, params?: unknown): Promise<T> {
    const id = ++this.lastId;
    this.send({ id, method, params });
    return new Promise((resolve, reject) => {
      this.pending.set(id, ({ result, error }) =>
        error ? reject(Object.assign(new Error(error.message), { code: error.code })) : resolve(result),
      );
    });
  }

  notify(method: string, params?: unknown): void {
    this.send({ method, params });
  }

  /** The parameters of the first unread message from the server that has this method and passes the test. */
  next<T = any>(method: string, test: (params: T) => boolean = () => true): Promise<T> {
    return new Promise((resolve) => {
      const take = (message: Incoming): boolean => {
        const isWanted = message.method === method && test(message.params);
        if (isWanted) resolve(message.params);
        return isWanted;
      };
      const index = this.unread.findIndex(take);
      if (index >= 0) this.unread.splice(index, 1);
      else this.waiting.add(take);
    });
  }

  open(uri: string, text: string, languageId = uri.endsWith('.scenario') ? 'scenario' : 'cards'): void {
    this.versions.set(uri, 1);
    this.notify('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
  }

  /** With no range, replaces the whole text. */
  change(uri: string, text: string, range?: Range): void {
    const version = (this.versions.get(uri) ?? 0) + 1;
    this.versions.set(uri, version);
    this.notify('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [{ range, text }] });
  }

  close(uri: string): void {
    this.notify('textDocument/didClose', { textDocument: { uri } });
  }

  /** A `textDocument/` request. */
  ask<T = any>(feature: string, uri: string, params: object = {}): Promise<T> {
    return this.request(`textDocument/${feature}`, { textDocument: { uri }, ...params });
  }

  async diagnostics(uri: string): Promise<Diagnostic[]> {
    return (await this.ask('diagnostic', uri)).items;
  }

  /** Shuts the server down, and gives its exit status. */
  async stop(): Promise<number | null> {
    if (this.process.exitCode === null) {
      await this.request('shutdown');
      this.notify('exit');
    }
    return this.exited;
  }

  private send(message: object): void {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    this.process.stdin?.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  }

  private read(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.missing -= chunk.length;
    if (this.missing > 0) return;
    let data = Buffer.concat(this.chunks);
    for (let gap = data.indexOf('\r\n\r\n'); gap >= 0; gap = data.indexOf('\r\n\r\n')) {
      const end = gap + 4 + Number(/Content-Length: (\d+)/i.exec(data.toString('ascii', 0, gap))?.[1]);
      this.missing = end - data.length;
      if (this.missing > 0) break;
      this.receive(JSON.parse(data.toString('utf8', gap + 4, end)));
      data = data.subarray(end);
    }
    this.chunks = [data];
  }

  private receive(message: Incoming): void {
    const { id, method, params } = message;
    if (method === undefined) {
      this.pending.get(id ?? 0)?.(message);
      this.pending.delete(id ?? 0);
      return;
    }
    if (id !== undefined) this.send({ id, result: this.options.answers?.[method]?.(params) ?? null });
    const taker = [...this.waiting].find((take) => take(message));
    if (taker) this.waiting.delete(taker);
    else this.unread.push(message);
  }
}
