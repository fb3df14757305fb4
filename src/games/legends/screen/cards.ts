// The fighters of a battle, as actors in the arena.
import { filledOf } from '../../../engine/numbers.ts';
import type { Actor, Look, Role } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { clipped } from '../../../strings/width.ts';
import type { BuildId } from '../content/ambushes.ts';
import { CLASSES } from '../content/heroes.ts';
import { MOVES } from '../content/monsters.ts';
import { couldFaint, damageToBreak, griefOf, pastShields, threat, victimsOf } from '../rules/queries/combat.ts';
import { actorOf, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { terrainAt } from '../rules/queries/land.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { shortName } from './fitting.ts';
import { ARENA, BAR_STEPS, FILLS, VARIANTS } from './pictures/shared.ts';

/** The columns that the monsters share at 80x24. */
const WIDTH = 56;
/** The letters that tell one victim from another. */
const LEAST_NAME = 3;

const BUILD_WORDS: Partial<Record<BuildId, string>> = { brute: 'brute', bearer: 'rich', healer: 'healer' };

/** A layer of text. Names come from files, and a bar in one would start another layer. */
export const caption = (sprite: string, role: Role, text: string): string =>
  `${sprite}:${role}=${text.replaceAll('|', '/')}`;

/** A look at the place of one of a row of fighters. */
export function placed<T>(fighters: readonly T[], fighter: T, look: Look): Actor {
  const column = (ARENA.columns * (fighters.indexOf(fighter) + 0.5)) / fighters.length;
  return [Math.round(column * 100) / 100, 0, look];
}

/** The one of a row of fighters who stands in a column of tiles. */
export const fighterAt = <T>(fighters: readonly T[], column: number): T =>
  fighters[Math.floor(((column + 0.5) * fighters.length) / ARENA.columns)]!;

/** At most four characters. */
export const brief = (amount: number): string => (amount < 10_000 ? `${amount}` : `${Math.floor(amount / 1000)}k`);

const roomOf = ({ foes }: Battle): number => Math.floor(WIDTH / foes.length) - 1;

function bar(sprite: string, value: number, full: number, role: Role = healthRole(value, full)): string {
  return caption(`${sprite}-${filledOf(value, full, BAR_STEPS)}`, role, brief(value).padStart(4));
}

/** It has room for five digits, which the last champion needs. */
function lifeBar({ health, fullHealth: full }: Foe): string {
  const amount = health < 100_000 ? `${health}` : brief(health);
  return caption(`life-${filledOf(health, full, BAR_STEPS)}`, healthRole(health, full), amount);
}

function struckLayer(sprite: string, { struck }: Hero | Foe): string | false {
  return struck !== null && caption(sprite, 'hero', struck > 0 ? `-${brief(struck)}` : 'miss');
}

/** A narrow card loses the spaces, and the end of the victim's name. */
function intentLayer(view: View, battle: Battle, foe: Foe): string {
  const sprite = `intent-${battle.foes.length}`;
  const { name, reach, power, then } = MOVES[foe.move];
  const victims = victimsOf(view, foe);
  if (victims.length === 0) return caption(sprite, then ? 'danger' : 'dim', reach === 'none' ? name : '');
  const damage = brief(Math.max(...victims.map((hero) => threat(view, foe, hero).damage)));
  const whom = [...(victims.length > 1 ? 'all' : called(view, victims[0]!))];
  const leaves = (start: string): number => roomOf(battle) - start.length;
  const [roomy, close, tight] = [`${name} ${damage} ▸ `, `${name} ${damage}▸`, `${name}${damage}▸`];
  const narrow = leaves(close) >= LEAST_NAME ? close : tight;
  const start = leaves(roomy) >= whom.length ? roomy : narrow;
  const text = start + whom.slice(0, leaves(start)).join('');
  return caption(sprite, power > 1 ? 'danger' : 'warn', text);
}

/** In whole words where they fit, and else in their beginnings. */
function stateText(view: View, foe: Foe, room: number): string {
  const needed = damageToBreak(foe);
  if (needed !== undefined) return `${brief(needed)} stops it`;
  const build = BUILD_WORDS[foe.build];
  const all: [holds: boolean, word: string, stem: string][] = [
    [build !== undefined, build!, build!],
    [pastShields(view, foe, 'skill') < 1, 'shielded', 'shield'],
    [griefOf(view, foe) > 1, 'grieving', 'grief'],
    [foe.marked > 0, 'marked', 'mark'],
    [foe.bleeding > 0, 'bleeding', 'bleed'],
    [foe.lowered.damage > 0, 'chilled', 'chill'],
    [foe.lowered.defense > 0, 'singed', 'singe'],
    [foe.lowered.dodge > 0, 'dazzled', 'daze'],
  ];
  const states = all.filter(([holds]) => holds);
  const stems = (letters: number): string[] => states.map(([, , stem]) => stem.slice(0, letters));
  const forms = [states.map(([, word]) => word), stems(room), stems(3), stems(2)].map((words) => words.join(' '));
  return forms.find((form) => form.length <= room) ?? forms.at(-1)!;
}

/** The breeds of a kind take its likenesses in turn, so that those which are met together differ. */
function figureOf({ land, catalogue }: View, { champion, kind, name }: Foe): string {
  if (champion) return land.legend.id;
  const turn = catalogue.monsters.filter((breed) => breed.kind === kind).findIndex((breed) => breed.name === name);
  return `${kind}-${Math.max(0, turn) % VARIANTS}`;
}

function foeCard(view: View, battle: Battle, foe: Foe): Look {
  const many = battle.foes.length;
  const name = (role: Role): string => caption(`name-${many}`, role, shortName(foe, battle.foes, roomOf(battle)));
  if (foe.escaped) return layers(name('faint'), caption(`intent-${many}`, 'faint', 'got away'));
  if (!isStanding(foe)) return layers(name('faint'), 'slain', struckLayer('struck', foe));
  const state = stateText(view, foe, roomOf(battle));
  // A champion's head reaches into the line of states, so its level, which the goal gives, is left out.
  const note = state || (foe.champion ? '' : `level ${foe.level}`);
  return layers(
    figureOf(view, foe),
    name(foe.champion ? 'treasure' : 'text'),
    caption(
      `${state && foe.champion ? 'ailment' : 'state'}-${many}`,
      state ? 'ice' : 'dim',
      note.replaceAll(' ', '\xa0'),
    ),
    struckLayer('struck', foe),
    lifeBar(foe),
    intentLayer(view, battle, foe),
  );
}

function heroState(view: View, battle: Battle, hero: Hero): [Role, string] {
  if (!isStanding(hero)) return ['faint', 'fainted'];
  if (couldFaint(view, battle, hero)) return ['danger', 'in peril'];
  if (hero.guarding) return ['ally', hero.rallied ? 'guard ▲' : 'guarding'];
  return hero.rallied ? ['treasure', 'rallied ▲'] : ['dim', `level ${hero.level}`];
}

export const faintedLook = (hero: Hero): Look => `fainted:${CLASSES[hero.class].role}`;

function heroCard(view: View, battle: Battle, hero: Hero): Look {
  const name = called(view, hero);
  const isActing = view.outcome === 'playing' && hero === actorOf(view, battle);
  return layers(
    isStanding(hero) ? hero.class : faintedLook(hero),
    isActing ? caption('hero-acts', 'hero', `▶${clipped(name, 17)}`) : caption('hero-name', 'dim', name),
    bar('health', hero.health, fullHealth(hero)),
    bar('mana', hero.mana, hero.fullMana, 'water'),
    caption('hero-state', ...heroState(view, battle, hero)),
    struckLayer('hero-struck', hero),
  );
}

export const groundOf = (view: View): string => `ground:${FILLS[terrainAt(view, view.at)]}`;

export function arenaActors(view: View, battle: Battle): Record<string, Actor> {
  const { party } = view;
  const actors: Record<string, Actor> = { backdrop: [0, 0, layers('sky', battle.site, groundOf(view), 'strip'), -1] };
  battle.foes.forEach((foe, at) => (actors[`foe ${at}`] = placed(battle.foes, foe, foeCard(view, battle, foe))));
  party.forEach((hero, at) => (actors[`hero ${at}`] = placed(party, hero, heroCard(view, battle, hero))));
  return actors;
}
