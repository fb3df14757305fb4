// What plants do by themselves.
import { ticks } from '../../../engine/time.ts';
import { COLS, FAR_EDGE, ROWS, STREET } from '../content/lawn.ts';
import { PLANTS, type Behaviour } from '../content/plants.ts';
import { hurtZombie, slayZombie } from './damage.ts';
import { addFlash } from './flashes.ts';
import { throwLob } from './lobs.ts';
import { removePlant } from './planting.ts';
import { covers, foremostIn, reachOf, type Area } from './queries/areas.ts';
import { isDark } from './queries/twists.ts';
import { foremostZombie } from './queries/zombies.ts';
import { fireVolley } from './shots.ts';
import { surface } from './spawning.ts';
import { dropSun } from './sun.ts';
import type { Turn } from './turn.ts';
import type { Flash, Lawn, Plant, Zombie } from './view.ts';

function showOver(lawn: Lawn, kind: Flash['kind'], { top, bottom, left, right }: Area): void {
  for (let row = Math.max(0, top); row <= Math.min(ROWS - 1, bottom); row++) {
    for (let col = Math.max(0, left); col < Math.min(FAR_EDGE, right); col++) addFlash(lawn, kind, row, col);
  }
}

function blowUp(turn: Turn, plant: Plant, damage: number): void {
  const area = reachOf(plant.kind, plant);
  const isWholeRow = area.right - area.left > COLS;
  removePlant(turn, plant, 'exploded');
  showOver(turn.lawn, isWholeRow ? 'flame' : 'blast', area);
  // Listed before any is hurt, so that a zombie which climbs out of a victim is spared.
  const victims = turn.lawn.zombies.filter((zombie) => covers(area, zombie));
  for (const zombie of victims) hurtZombie(turn, zombie, damage);
}

/** The foremost zombie in a plant's square or so many squares beyond, unless that one is in the air. */
function preyOf(lawn: Lawn, { row, col }: Plant, reach: number): Zombie | undefined {
  const zombie = foremostZombie(lawn, row, col, col + 1 + reach);
  return zombie?.leaping === 0 ? zombie : undefined;
}

/** The first of them, since two lamps do no more than one. */
function lampBeside(plants: Plant[], { row, col }: Plant): Plant | undefined {
  const isBeside = (other: Plant): boolean => Math.abs(other.row - row) <= 1 && Math.abs(other.col - col) <= 1;
  return plants.find((other) => isBeside(other) && PLANTS[other.kind].behaviour.type === 'shine');
}

type Effect<Type extends Behaviour['type']> = (
  turn: Turn,
  plant: Plant,
  behaviour: Extract<Behaviour, { type: Type }>,
) => void;

/** What a plant does on each tick that finds its timer run out. */
const EFFECTS: { [Type in Behaviour['type']]: Effect<Type> } = {
  shoot({ lawn }, plant, gun) {
    const { col } = plant;
    for (let row = plant.row - gun.rows; row <= plant.row + gun.rows; row++) {
      if (!foremostZombie(lawn, row, col, FAR_EDGE)) continue;
      fireVolley(lawn, { row, col }, gun);
      plant.timer = ticks(gun.every);
    }
  },
  'make-sun'(turn, plant, { every, everyAtNight }) {
    dropSun(turn, plant, 'plant');
    plant.timer = ticks(isDark(turn.lawn) ? everyAtNight : every);
  },
  block() {},
  explode(turn, plant, { damage }) {
    blowUp(turn, plant, damage);
  },
  trap(turn, plant, { damage }) {
    // One that tunnels sets it off too.
    const treads = ({ row, x, leaping }: Zombie): boolean =>
      row === plant.row && Math.floor(x) === plant.col && !leaping;
    if (turn.lawn.zombies.some(treads)) blowUp(turn, plant, damage);
  },
  swallow(turn, plant, { reach, chewsFor }) {
    const prey = preyOf(turn.lawn, plant, reach);
    if (!prey) return;
    slayZombie(turn, prey, 'swallowed');
    plant.timer = ticks(chewsFor);
  },
  shine({ lawn: { clock, plants } }, lamp, { gainEvery }) {
    if (clock % gainEvery !== 0) return;
    for (const plant of plants) if (plant.timer > 1 && lampBeside(plants, plant) === lamp) plant.timer--;
  },
  prick(turn, plant, { damage, every, victims }) {
    for (const zombie of foremostIn(turn.lawn, reachOf(plant.kind, plant), victims, ({ leaping }) => !leaping)) {
      if (zombie.isBuried) surface(turn, zombie);
      hurtZombie(turn, zombie, damage);
      plant.timer = ticks(every);
    }
  },
  lob({ lawn }, plant, sling) {
    const target = foremostZombie(lawn, plant.row, plant.col, FAR_EDGE);
    if (!target) return;
    throwLob(lawn, plant, target, sling);
    plant.timer = ticks(sling.every);
  },
  push(turn, plant, { squares }) {
    const area = reachOf(plant.kind, plant);
    removePlant(turn, plant, 'sneezed');
    showOver(turn.lawn, 'gust', area);
    for (const zombie of turn.lawn.zombies) {
      if (covers(area, zombie) && !zombie.isBuried) zombie.x = Math.min(STREET, zombie.x + squares);
    }
  },
};

function trigger(turn: Turn, plant: Plant): void {
  const { behaviour } = PLANTS[plant.kind];
  const effect = EFFECTS[behaviour.type] as Effect<Behaviour['type']>;
  effect(turn, plant, behaviour);
}

export function tickPlants(turn: Turn): void {
  for (const plant of turn.lawn.plants) {
    if (plant.timer > 0) plant.timer--;
    if (plant.timer === 0) trigger(turn, plant);
  }
}

export function hurtPlant(turn: Turn, plant: Plant, damage: number): void {
  plant.health -= damage;
  if (plant.health > 0) return;
  // A lit fuse cannot be eaten out, or a bomb would be useless in the crowds that it is for.
  const { type } = PLANTS[plant.kind].behaviour;
  if (type === 'explode' || type === 'push') trigger(turn, plant);
  else removePlant(turn, plant, 'eaten');
}
