// What monsters do to the hero.
import { around, wayTo } from '../../../grid/area.ts';
import { BREEDS, type BigAttack } from '../content/breeds.ts';
import { ITEMS } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { afflict, heal, hurtHero, kindle, setAlight, wound } from './harm.ts';
import { unpack } from './pack.ts';
import { strengthOf, woundFrom } from './queries/combat.ts';
import { perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import { isInSight, type Turn } from './turn.ts';
import type { Monster } from './view.ts';

const LINE = 5;

function rob(turn: Turn, monster: Monster): void {
  const item = turn.hero.pack.findLast((stack) => ITEMS[stack.item].effects)?.item;
  if (!item || monster.loot || turn.isOver) return;
  unpack(turn.hero, item);
  monster.loot = item;
  turn.tell({ type: 'robbed', breed: monster.breed, item });
}

export function strike(turn: Turn, monster: Monster, attack: 'blow' | 'riposte'): void {
  const { hero, level } = turn;
  const { venom, drains, kindles, steals } = BREEDS[monster.breed];
  const damage = woundFrom(hero, strengthOf(level, level.monsters, hero, monster), attack);
  hurtHero(turn, damage, monster.breed, attack);
  if (venom && !perk(hero, 'venomproof')) afflict(turn, hero, 'poisoned', venom);
  if (drains && !monster.conditions.burning) heal(turn, monster, damage);
  if (kindles) setAlight(turn, hero);
  if (steals) rob(turn, monster);
  if (perk(hero, 'thorns') && !turn.isOver) wound(turn, monster, perk(hero, 'thorns'), 'thorns');
}

/** Whether a missile from a square would reach the hero, with no monster in between. */
export function hasClearShot(turn: Turn, from: number, range: number): boolean {
  const way = wayTo(turn.level, from, turn.hero.at);
  if (way < 0) return false;
  return flightOf(turn.level, from, way, range).find((cell) => !turn.isVacant(cell)) === turn.hero.at;
}

export function shoot(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  const { damage, reload, holds } = BREEDS[monster.breed].shoots!;
  monster.cooldown = reload;
  hurtHero(turn, woundFrom(hero, damage, 'missile'), monster.breed, 'missile');
  if (holds && !perk(hero, 'lightFooted')) afflict(turn, hero, 'held', holds + 1);
}

const SHAPES: Readonly<Record<BigAttack['shape'], (turn: Turn, from: number) => number[]>> = {
  ring: ({ level }, from) => around(level, from).filter((cell) => !terrainAt(level, cell).solid),
  line: ({ level, hero }, from) => {
    const way = wayTo(level, from, hero.at);
    return way < 0 ? [] : flightOf(level, from, way, LINE);
  },
  spot: ({ hero }) => [hero.at],
};

/** Marks the squares of a big attack, if it is ready and would hit the hero. */
export function announce(turn: Turn, monster: Monster): boolean {
  const { big } = BREEDS[monster.breed];
  if (!big || monster.cooldown > 0 || monster.health === 0 || turn.isOver || !isInSight(turn, monster.at)) return false;
  const aim = SHAPES[big.shape](turn, monster.at);
  if (!aim.includes(turn.hero.at)) return false;
  monster.aim = aim;
  turn.showDeed(monster, 'announces');
  return true;
}

export function unleash(turn: Turn, monster: Monster): void {
  const { damage, rest, flames } = BREEDS[monster.breed].big!;
  const { aim } = monster;
  monster.aim = [];
  monster.cooldown = rest;
  if (aim.includes(turn.hero.at)) hurtHero(turn, woundFrom(turn.hero, damage, 'big'), monster.breed, 'big');
  else turn.showDeed(monster, 'unleashes');
  for (const cell of aim) {
    const bystander = turn.monsterAt(cell);
    if (bystander && bystander !== monster) wound(turn, bystander, damage, monster.breed);
    if (flames) kindle(turn, cell);
  }
}

/** A survivor's answer to a blow, which is its action for the turn. */
export function strikeBack(turn: Turn, monster: Monster): void {
  turn.spent.add(monster);
  if (monster.aim.length > 0) return unleash(turn, monster);
  strike(turn, monster, 'riposte');
  announce(turn, monster);
}
