import { type Command, Option } from 'commander';
import { type Language, type Message, render } from '../text/message';

/** The options that every command has. */
export interface CommonOptions {
  readonly root: string;
  readonly lang: Language;
  readonly library?: string;
  readonly rules?: 'current' | '2013';
  readonly json?: true;
}

export const EXIT = { ok: 0, problems: 1, wrongCall: 2 } as const;

/** A wrong call or a file that cannot be read. `main` prints it and exits with status 2. */
export class CallError extends Error {
  constructor(readonly reason: Message) {
    super(render(reason, 'en'));
  }
}

export function addCommonOptions(command: Command): Command {
  return command
    .option('--root <dir>', 'the project, in which card names are looked up', '.')
    .addOption(new Option('--lang <language>', 'the language of messages').choices(['en', 'ja']).default('en'))
    .addOption(
      new Option('--rules <edition>', "Magic's rules where a scenario names none").choices(['current', '2013']),
    )
    .option('--library <file>', 'a downloaded bulk file of real cards');
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, process.stdout.isTTY ? 2 : undefined));
}

/** Notes go to standard error. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}
