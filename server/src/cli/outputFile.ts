import { realpathSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { statOf } from '../lsp/diskFiles';
import { writeAtomically } from '../lsp/libraryFiles';
import { defineMessages } from '../text/message';
import { addCommonOptions, CallError, type CommonOptions } from './invocation';

export interface OutputOptions extends CommonOptions {
  readonly output?: string;
  readonly force?: true;
}

const say = defineMessages({
  exists: {
    en: '{path} already exists. Add --force to replace it.',
    ja: '{path} はすでに存在します。上書きするには --force を付けてください。',
  },
  unwritable: { en: '{path} cannot be written ({code}).', ja: '{path} に書き込めません（{code}）。' },
});

export function addOutputOptions(command: Command): Command {
  return addCommonOptions(command)
    .option('-o, --output <file>', 'write to this file instead of standard output')
    .option('-f, --force', 'replace the file if it exists');
}

export function checkOutput({ output, force }: OutputOptions): void {
  if (output !== undefined && !force && statOf(output)?.isFile()) throw new CallError(say.exists({ path: output }));
}

export function writeOutput(text: string, options: OutputOptions): void {
  const { output } = options;
  if (output === undefined) {
    process.stdout.write(text);
    return;
  }
  // The file may have appeared while the work ran.
  checkOutput(options);
  try {
    const old = statOf(output);
    // A device or a pipe is written to and never replaced, and a link keeps pointing where it did.
    if (old && !old.isFile()) writeFileSync(output, text);
    else writeAtomically(old ? realpathSync(output) : output, text, old?.mode);
  } catch (error) {
    throw new CallError(say.unwritable({ path: output, code: (error as NodeJS.ErrnoException).code ?? String(error) }));
  }
}
