import type { Command } from 'commander';
import { startServer } from '../lsp/server';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('run the language server on standard input and output')
    // Editors add flags of their own, such as --stdio and --clientProcessId.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => startServer());
}
