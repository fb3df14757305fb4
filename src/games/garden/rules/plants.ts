import { ticks } from '../../../engine/time.ts';
import { COLS, FAR_EDGE, ROWS } from '../content/lawn.ts';
import { PLANTS, type Behaviour, type PlantKind } from '../content/plants.ts';
import { hurtZombie, slayZombie } from './damage.ts';
import { addFlash } from './flashes.ts';
import { areaAround, covers, type Area } from './queries/areas.ts';
import { plantAt } from './queries/plants.ts';
import { foremostZombie } from './queries/zombies.ts';
import { fireVolley } from './shots.ts';
import { dropSun } from './sun.ts';
import type { Turn } from './turn.ts';
import type { Lawn, Plant, Square, Zombie } from './view.ts';

/** A mine's blast reaches this far into the next square, for whoever is on the heels of the first. */
const TRAP_OVERREACH = 0.5;

export function buyPlant({ lawn, events }: Turn, kind: PlantKind, { row, col }: Square): void {
  const { price, wait, health, behaviour } = PLANTS[kind];
  lawn.sun -= price;
  lawn.waits[kind] = ticks(wait);
  const timer = 'delay' in behaviour ? ticks(behaviour.delay) : 0;
  lawn.plants.push({ kind, row, col, health, timer });
  events.push({ type: 'planted', plant: kind, row, col });
}

function removePlant({ lawn, events }: Turn, plant: Plant, how: 'dug' | 'eaten' | 'exploded'): void {
  lawn.plants = lawn.plants.filter((other) => other !== plant);
  events.push({ type: how, plant: plant.kind, row: plant.row, col: plant.col });
}

export function digUp(turn: Turn, { row, col }: Square): void {
  removePlant(turn, plantAt(turn.lawn, row, col)!, 'dug');
}

function showBlast(lawn: Lawn, { top, bottom, left, right }: Area): void {
  const isWholeRow = right - left > COLS;
  const kind = isWholeRow ? 'flame' : 'blast';
  for (let row = Math.max(0, top); row <= Math.min(ROWS - 1, bottom); row++) {
    for (let col = Math.max(0, left); col < Math.min(FAR_EDGE, right); col++) addFlash(lawn, kind, row, col);
  }
}

function blowUp(turn: Turn, plant: Plant, area: Area, damage: number): void {
  removePlant(turn, plant, 'exploded');
  showBlast(turn.lawn, area);
  // Listed before any is hurt, so that a zombie which climbs out of a victim is spared.
  const victims = turn.lawn.zombies.filter((zombie) => covers(area, zombie));
  for (const zombie of victims) hurtZombie(turn, zombie, damage);
}

/** The foremost zombie in a plant's square or so many squares beyond, unless that one is in the air. */
function preyOf(lawn: Lawn, { row, col }: Plant, reach: number): Zombie | undefined {
  const zombie = foremostZombie(lawn, row, col, col + 1 + reach);
  return zombie?.leaping === 0 ? zombie : undefined;
}

type Effect<Type extends Behaviour['type']> = (
  turn: Turn,
  plant: Plant,
  behaviour: Extract<Behaviour, { type: Type }>,
) => void;

/** What a plant does on each tick that finds its timer run out. */
const EFFECTS: { [Type in Behaviour['type']]: Effect<Type> } = {
  shoot({ lawn }, plant, gun) {
    if (!foremostZombie(lawn, plant.row, plant.col, FAR_EDGE)) return;
    fireVolley(lawn, plant, gun);
    plant.timer = ticks(gun.every);
  },
  'make-sun'(turn, plant, { every }) {
    dropSun(turn, plant, 'plant');
    plant.timer = ticks(every);
  },
  block() {},
  explode(turn, plant, { damage, rows, cols }) {
    blowUp(turn, plant, areaAround(plant, rows, cols), damage);
  },
  trap(turn, plant, { damage }) {
    if (!preyOf(turn.lawn, plant, 0)) return;
    const square = areaAround(plant, 0, 0);
    blowUp(turn, plant, { ...square, right: square.right + TRAP_OVERREACH }, damage);
  },
  swallow(turn, plant, { reach, chewsFor }) {
    const prey = preyOf(turn.lawn, plant, reach);
    if (!prey) return;
    slayZombie(turn, prey, 'swallowed');
    plant.timer = ticks(chewsFor);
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
  if (PLANTS[plant.kind].behaviour.type === 'explode') trigger(turn, plant);
  else removePlant(turn, plant, 'eaten');
}
