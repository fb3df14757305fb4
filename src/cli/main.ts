import { homeAt } from '../host/home.ts';
import { fail, guardProcess } from './exits.ts';
import { runProgram } from './program.ts';

guardProcess();
runProgram(homeAt(), process.argv.slice(2)).catch(fail);
