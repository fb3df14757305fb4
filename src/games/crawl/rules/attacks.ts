// The blows and missiles of monsters.
import { wayTo } from '../../../grid/area.ts';
import type { Missile } from '../content/behaviours.ts';
import { bite } from './bites.ts';
import type { Attack, HurtDetails } from './events.ts';
import { setAlight } from './fire.ts';
import { hurtHero, woundMonster } from './harm.ts';
import { breedOf } from './queries/breed.ts';
import { woundFrom } from './queries/combat.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Armour has already been taken off the damage. */
export function hitHero(turn: Turn, { breed, elite }: Monster, attack: Attack, damage: number, weapon?: string): void {
  const details: HurtDetails = {};
  if (elite) details.name = elite.name;
  if (weapon) details.weapon = weapon;
  hurtHero(turn, damage, breed, attack, details);
}

export function strikeHero(turn: Turn, monster: Monster, attack: Attack, damage: number): void {
  const { hero } = turn;
  hitHero(turn, monster, attack, damage);
  bite(turn, monster, breedOf(monster).bites, damage);
  if (turn.isOver) return;
  if (hasPerk(hero, 'thorns')) woundMonster(turn, monster, perk(hero, 'thorns'), 'thorns');
  if (hasPerk(hero, 'cinders')) setAlight(turn, monster);
}

export function lineTowardHero({ level, hero }: Turn, from: number, range: number): number[] {
  const way = wayTo(level, from, hero.at);
  return way < 0 ? [] : flightOf(level, from, way, range);
}

/** Whether a missile from a square would reach the hero, with no monster in between. */
export function hasClearShot(turn: Turn, from: number, range: number): boolean {
  const firstHit = lineTowardHero(turn, from, range).find((cell) => !turn.isVacant(cell));
  return firstHit === turn.hero.at;
}

export function shootHero(turn: Turn, monster: Monster, { name, damage, reload, bites }: Missile): void {
  monster.cooldown = reload;
  hitHero(turn, monster, 'missile', woundFrom(turn.hero, damage, 'missile'), name);
  bite(turn, monster, bites);
}
