// What the player does with seeds and plants.
import { ticks } from '../../../engine/time.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { plantAt, sprout } from './queries/plants.ts';
import { packed } from './queries/seeds.ts';
import type { Turn } from './turn.ts';
import type { Plant, Square } from './view.ts';

export function bringSeeds({ lawn, events }: Turn, kinds: PlantKind[]): void {
  lawn.seeds = packed(lawn.level, kinds);
  events.push({ type: 'brought', seeds: [...lawn.seeds] });
}

export function buyPlant({ lawn, events }: Turn, kind: PlantKind, { row, col }: Square): void {
  const { price, wait } = PLANTS[kind];
  lawn.sun -= price;
  lawn.waits[kind] = ticks(wait);
  lawn.mayBring = false;
  lawn.plants.push(sprout(kind, { row, col }));
  events.push({ type: 'planted', plant: kind, row, col });
}

export function removePlant({ lawn, events }: Turn, plant: Plant, how: 'dug' | 'eaten' | 'exploded' | 'sneezed'): void {
  lawn.plants = lawn.plants.filter((other) => other !== plant);
  events.push({ type: how, plant: plant.kind, row: plant.row, col: plant.col });
}

export function digUp(turn: Turn, { row, col }: Square): void {
  removePlant(turn, plantAt(turn.lawn, row, col)!, 'dug');
}
