import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing, Look } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { LEVELS, levelAt } from '../content/levels.ts';
import { COLS, MOWER, PLANTS, ROWS, SUN, ZOMBIES } from '../content/plants.ts';
import type { GardenEvent, Lawn, Plant, Token, Zombie } from '../rules/state.ts';
import { isEnraged, plantAt } from '../rules/turn.ts';
import type { View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening, soundsOf } from '../text/narration.ts';
import { GAUGE_STEPS, art } from './art.ts';
import { legendRows, sideRows, waveRow } from './panels.ts';

/** The board is the house, the lawn and the street, so column 0 of the lawn is its second tile. */
export const HOUSE_WIDTH = 1;
const WIDTH = HOUSE_WIDTH + COLS + 1;
/** Sun from the sky takes this many ticks to drop its last square. */
const FALL = 4;
/** Zombies closer together than this look like one, so they are given a count. */
const HUDDLE = 0.3;
const Z = { bones: 0, hidden: 1, zombie: 2, shot: 3, mower: 4, blast: 5, sun: 6, banner: 7 };

/** To a tenth of a square, about one character at the largest size: finer would only swell the run file. */
const across = (x: number): number => Math.round((x + HOUSE_WIDTH) * 10) / 10 + 0;

function gauge(name: string, health: number, max: number): string | false {
  const steps = Math.min(GAUGE_STEPS - 1, Math.ceil((GAUGE_STEPS * health) / max));
  return health < max && `${name}-${steps}:${healthRole(health, max)}`;
}

function plantLook({ kind, health, timer }: Plant): Look {
  const { habit, health: max } = PLANTS[kind];
  const mood = timer === 0 ? '' : habit.type === 'lurk' ? '-arming' : habit.type === 'swallow' ? '-chewing' : '';
  return layers(kind + mood, gauge('gauge', health, max));
}

function look({ lawn }: View, index: number): Look {
  const row = Math.floor(index / WIDTH);
  const col = (index % WIDTH) - HOUSE_WIDTH;
  if (col < 0) return layers('house', `row-number=${row}`, lawn.mowers[row]!.state === 'spent' && 'open');
  if (col === COLS) return 'street';
  const plant = plantAt(lawn, row, col);
  const ground = layers((row + col) % 2 ? 'soil' : 'turf', row === 0 && `col-number=${col}`);
  return layers(ground, plant ? plantLook(plant) : 'peg');
}

/** How many zombies it hides, itself included. The worst of a huddle stands for it, and the rest count 0. */
function huddleOf({ id, kind, row, x }: Zombie, zombies: readonly Zombie[]): number {
  let size = 0;
  for (const other of zombies) {
    if (other.row !== row || Math.abs(other.x - x) > HUDDLE) continue;
    if ((ZOMBIES[other.kind].threat - ZOMBIES[kind].threat || id - other.id) > 0) return 0;
    size++;
  }
  return size;
}

function zombieActor(zombie: Zombie, { clock, zombies }: Lawn): Actor {
  const { kind, row, x, health, armour, slowed, leaping, hasLeapt, isEating } = zombie;
  const breed = ZOMBIES[kind];
  const [left, max] = [health + armour, breed.health + (breed.tricks.armour ?? 0)];
  const isBare = breed.tricks.armour !== undefined && armour === 0;
  const mood = isBare ? '-bare' : isEnraged(zombie) ? '-raging' : hasLeapt && leaping === 0 ? '-spent' : '';
  const tone = slowed > 0 ? ':ice' : '';
  const eye = left * 2 > max ? 'O' : left * 5 > max ? 'o' : 'x';
  const isStriding = isEating ? clock % 8 < 4 : Math.round(across(x) * 5) % 2 === 0;
  const body = layers(`${kind}${mood}${tone}=${eye}`, (isStriding ? 'stride' : 'stand') + tone);
  const huddle = huddleOf(zombie, zombies);
  const shown = layers(
    body,
    gauge('wound', left, max),
    slowed > 0 && 'frost',
    huddle > 1 && `huddle=${Math.min(9, huddle)}`,
  );
  return [across(x), leaping > 0 ? row - 0.4 : row, shown, huddle > 0 ? Z.zombie : Z.hidden];
}

function tokenActor({ row, col, timer, fromSky }: Token): Actor {
  const height = fromSky ? Math.max(0, timer - ticks(SUN.lasts) + FALL) / FALL : 0;
  const blinks = timer < ticks(SUN.fading) && timer % 6 < 3;
  return [across(col), Math.max(0, row - height), blinks ? 'sun-fading' : 'sun', Z.sun];
}

function actorsOf({ lawn, outcome }: View): Record<string, Actor> {
  const actors: Record<string, Actor> = {};
  for (const zombie of lawn.zombies) actors[`z${zombie.id}`] = zombieActor(zombie, lawn);
  // Named by their place in the row, so that a row's volleys repeat exactly and pack small.
  const inRow = Array<number>(ROWS).fill(0);
  for (const { row, x, slows } of lawn.shots) {
    actors[`p${row}${inRow[row]!++}`] = [across(x), row, slows > 0 ? 'sleet' : 'pip', Z.shot];
  }
  lawn.mowers.forEach(({ state, x }, row) => {
    if (state !== 'spent') actors[`m${row}`] = [across(x - MOWER.parked - HOUSE_WIDTH), row, 'mower', Z.mower];
  });
  for (const { kind, row, x } of outcome === 'playing' ? lawn.flashes : []) {
    actors[`${kind}${row}${across(x)}`] = [across(x), row, kind, kind === 'bones' ? Z.bones : Z.blast];
  }
  for (const token of lawn.tokens) actors[`s${token.row}${token.col}`] = tokenActor(token);
  if (lawn.result && outcome === 'playing') {
    const text = lawn.result === 'held' ? `:good=LEVEL ${lawn.level} WON` : ':danger=THEY ARE IN THE HOUSE';
    actors.banner = [(WIDTH - 1) / 2, (ROWS - 1) / 2, `banner|caption${text}`, Z.banner];
  }
  return actors;
}

function ambientOf({ zombies, result }: Lawn): string[] {
  if (result || zombies.length === 0) return [];
  return zombies.some(({ isEating }) => isEating) ? ['garden-munch'] : ['garden-groan'];
}

function dress(view: View): Dressing {
  const { lawn } = view;
  return {
    title: `level ${lawn.level} of ${LEVELS.length}, ${levelAt(lawn.level).name}`,
    focus: [(WIDTH - 1) / 2, (ROWS - 1) / 2],
    actors: actorsOf(view),
    panels: { top: [waveRow(lawn)], side: sideRows(view), notes: legendRows(lawn) },
    music: view.outcome === 'playing' ? 'garden-music' : '',
    ambient: ambientOf(lawn),
  };
}

export const scenery: Scenery<View, GardenEvent> = {
  art,
  board: () => ({ place: 'lawn', tileset: 'lawn', width: WIDTH, height: ROWS, tallPanel: true }),
  look,
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
