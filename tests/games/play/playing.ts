// The game as a player meets it: on the screen, and in text.
import { dungeonMaster } from '../../../src/games/play/index.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import { begin } from '../../../src/host/launch.ts';
import { playInText } from '../../../src/text/text-game.ts';
import { hostOf, startOf } from '../../support/host.ts';
import { playing, type FakeScreen, type Rigging } from '../../support/screen.ts';
import { caves } from './caves.ts';

export const BENDS = `
  S-o-3-o
      | |
      * E`;

export function inCaves(picture: string, rigging?: Rigging): FakeScreen {
  return playing<State>(dungeonMaster, {
    ...rigging,
    values: { luck: 'true' },
    stage: (state) => Object.assign(state, caves(picture)),
  });
}

/** The colours behind a place on the screen. */
export const groundAt = ({ cells }: FakeScreen, { x, y }: { x: number; y: number }) =>
  cells.styles[y * cells.width + x]! & 0x1ff;

export const knownOf = (screen: FakeScreen) => (screen.run.state as State).known;

/** Plays the tutorial's dungeon by lines with commas between, and returns what was printed. */
export async function transcript(typed: string, classic = false): Promise<string> {
  const session = begin(hostOf(dungeonMaster), dungeonMaster, startOf(dungeonMaster, { tutorial: 'true' }));
  const lines = typed.split(',');
  let printed = '';
  const print = (line: string) => void (printed += `${line}\n`);
  const console = {
    read: async () => lines.shift(),
    say: (told: any) => told.forEach(([text]: any) => print(text)),
    sayUnbroken: (told: readonly string[]) => told.forEach(print),
    keepPace: async () => {},
    print,
    warn: print,
    close() {},
  };
  await playInText(session, console, { classic, bot: false });
  return printed;
}
