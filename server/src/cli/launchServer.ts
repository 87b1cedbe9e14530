import { launch } from './launch';

// The extension starts this file, which is `cardwright lsp`.
process.argv.splice(2, 0, 'lsp');
launch();
