import { POINTS } from '../content/points.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { addFlash } from './flashes.ts';
import { isEnraged } from './queries/zombies.ts';
import type { Turn } from './turn.ts';
import type { Zombie } from './view.ts';
import { spawnZombie } from './spawning.ts';

/** Takes a zombie off the lawn, with whatever it carries. */
export function slayZombie({ known, lawn, events }: Turn, zombie: Zombie, how: 'killed' | 'swallowed'): void {
  lawn.zombies = lawn.zombies.filter((other) => other !== zombie);
  lawn.points += ZOMBIES[zombie.kind].threat * POINTS.threat;
  known.slain++;
  if (how === 'killed') addFlash(lawn, 'bones', zombie.row, zombie.x);
  events.push({ type: how, zombie: zombie.kind, row: zombie.row });
}

/** A shield is in the way only of what comes straight along the row. */
export function hurtZombie(turn: Turn, zombie: Zombie, damage: number, isStraight = false): void {
  const { kind, row } = zombie;
  const { plate = 0, carries, shield } = ZOMBIES[kind].tricks;
  const wasEnraged = isEnraged(zombie);
  const dealt = Math.max(0, damage - plate);
  const absorbed = shield && !isStraight ? 0 : Math.min(zombie.armour, dealt);
  zombie.armour -= absorbed;
  zombie.health -= dealt - absorbed;
  if (zombie.health <= 0) {
    slayZombie(turn, zombie, 'killed');
    if (carries) spawnZombie(turn, carries, row, zombie.x);
  } else if (absorbed > 0 && zombie.armour === 0) {
    turn.events.push({ type: 'armour-lost', zombie: kind, row });
  } else if (!wasEnraged && isEnraged(zombie)) {
    turn.events.push({ type: 'enraged', zombie: kind, row });
  }
}
