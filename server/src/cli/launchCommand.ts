import { launch } from './launch';

const { program, keepCode } = launch();
if (process.env.CARDWRIGHT_WRITE_CODE_CACHE) process.on('exit', keepCode);
void program.runCommandLine();
