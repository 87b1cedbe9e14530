import { launch } from './launch';

void launch('command').program.runCommandLine();
