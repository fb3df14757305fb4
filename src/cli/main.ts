import { GAMES } from '../games/index.ts';
import { homeAt } from '../host/home.ts';
import { fail, guardProcess } from './exits.ts';
import { runProgram } from './program.ts';

guardProcess();
runProgram({ games: GAMES, home: homeAt() }, process.argv.slice(2)).catch(fail);
