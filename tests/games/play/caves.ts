import { seedDice } from '../../../src/engine/dice.ts';
import { fromPicture } from '../../../src/games/play/generate/from-picture.ts';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { apply } from '../../../src/games/play/rules/apply.ts';
import { enter } from '../../../src/games/play/rules/enter.ts';
import type { State } from '../../../src/games/play/rules/state.ts';
import { setupContext } from '../../../src/host/setup-context.ts';

/** A game in the dungeon drawn. See fromPicture for the marks. */
export function caves(picture: string, seed = '1'): State {
  const lines = picture.split('\n').filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const dungeon = fromPicture(lines.map((line) => line.slice(indent).trimEnd()));
  const { rows, cols, wrapped, lairs } = dungeon;
  const options = { rows, cols, wrapped, interconnectivity: 0, treasure: 0, difficulty: lairs.filter(Boolean).length };
  return enter(dungeon, { ...options, preset: null, luck: true, tutorial: false }, seedDice(seed, 'play'));
}

/** Plays commands separated by commas; a bare direction is a move. */
export function after(state: State, commands: string): State {
  for (const command of commands.split(', ')) {
    const verdict = apply(state, command.includes(' ') ? command : `move ${command}`);
    if (!verdict.ok) throw new Error(`"${command}" was refused: ${verdict.error}`);
  }
  return state;
}

export function optionsOf(args: string) {
  const { setup } = dungeonMaster;
  const words = args.split(' ');
  const values = /^\d/.test(args)
    ? setup.positional!.read(words.filter((word) => word !== 'luck'))
    : { preset: words[0] };
  return setup.resolve({ ...values, luck: `${words.includes('luck')}` }, setupContext(0)).options;
}

export function generated(args: string, seed: string | number): State {
  return dungeonMaster.rules.start({ seed: `${seed}`, name: '', options: optionsOf(args) }, () => {});
}
