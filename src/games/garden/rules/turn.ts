// What plants, zombies and mowers have in common: finding one another, and doing harm.
import { ticks } from '../../../engine/time.ts';
import { BODY, POINTS, SUN, ZOMBIES, type ZombieKind } from '../content/plants.ts';
import type { Flash, GardenEvent, Known, Lawn, Plant, Square, Zombie } from './state.ts';

/** One step in the making. */
export interface Turn {
  known: Known;
  lawn: Lawn;
  events: GardenEvent[];
}

/** The squares that a blast covers. `left` and `right` are edges. */
export interface Area {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

const FLASH_TICKS: Readonly<Record<Flash['kind'], number>> = { blast: 6, flame: 8, splat: 1, bones: 8 };

export function plantAt({ plants }: Lawn, row: number, col: number): Plant | undefined {
  return plants.find((plant) => plant.row === row && plant.col === col);
}

export function around({ row, col }: Square, rows: number, cols: number): Area {
  return { top: row - rows, bottom: row + rows, left: col - cols, right: col + cols + 1 };
}

/** Any part of a zombie counts, so that a blast which seems to touch one does. */
export function covers({ top, bottom, left, right }: Area, { row, x }: Zombie): boolean {
  return row >= top && row <= bottom && x < right && x + BODY > left;
}

/** The zombie of a row that is nearest the house, of those from one position up to another. */
export function foremost({ zombies }: Lawn, row: number, from: number, to: number): Zombie | undefined {
  let found: Zombie | undefined;
  for (const zombie of zombies) {
    if (zombie.row === row && zombie.x >= from && zombie.x < (found?.x ?? to)) found = zombie;
  }
  return found;
}

export function isEnraged({ kind, health }: Zombie): boolean {
  const breed = ZOMBIES[kind];
  return breed.tricks.rage !== undefined && health <= breed.health * breed.tricks.rage.below;
}

export function flash(lawn: Lawn, kind: Flash['kind'], row: number, x: number): void {
  lawn.flashes.push({ kind, row, x, timer: FLASH_TICKS[kind] });
}

export function dropSun({ lawn, events }: Turn, { row, col }: Square, fromSky: boolean): void {
  lawn.tokens.push({ row, col, timer: ticks(SUN.lasts), fromSky });
  events.push({ type: 'sun-appeared', row, col });
}

export function uproot(lawn: Lawn, plant: Plant): void {
  lawn.plants = lawn.plants.filter((other) => other !== plant);
}

export function raise({ lawn, events }: Turn, kind: ZombieKind, row: number, x: number): void {
  const { health, tricks } = ZOMBIES[kind];
  const armour = tricks.armour ?? 0;
  const id = lawn.seen++;
  lawn.zombies.push({ id, kind, row, x, health, armour, slowed: 0, leaping: 0, hasLeapt: false, isEating: false });
  events.push({ type: 'arrived', zombie: kind, row });
}

/** Takes a zombie off the lawn, with whatever it carries. */
export function slay({ known, lawn, events }: Turn, zombie: Zombie, how: 'killed' | 'swallowed'): void {
  lawn.zombies = lawn.zombies.filter((other) => other !== zombie);
  lawn.points += ZOMBIES[zombie.kind].threat * POINTS.threat;
  known.slain++;
  if (how === 'killed') flash(lawn, 'bones', zombie.row, zombie.x);
  events.push({ type: how, zombie: zombie.kind, row: zombie.row });
}

export function hurt(turn: Turn, zombie: Zombie, damage: number): void {
  const { kind, row } = zombie;
  const { plate = 0, carries } = ZOMBIES[kind].tricks;
  const wasEnraged = isEnraged(zombie);
  const dealt = Math.max(0, damage - plate);
  const absorbed = Math.min(zombie.armour, dealt);
  zombie.armour -= absorbed;
  zombie.health -= dealt - absorbed;
  if (zombie.health <= 0) {
    slay(turn, zombie, 'killed');
    if (carries) raise(turn, carries, row, zombie.x);
  } else if (absorbed > 0 && zombie.armour === 0) {
    turn.events.push({ type: 'armour-lost', zombie: kind, row });
  } else if (!wasEnraged && isEnraged(zombie)) {
    turn.events.push({ type: 'enraged', zombie: kind, row });
  }
}
