import { BUILDINGS, type BuildingKind } from '../../../src/games/raid/content/buildings.ts';
import { CELLS, GROUND } from '../../../src/games/raid/content/field.ts';
import type { HeroKind } from '../../../src/games/raid/content/heroes.ts';
import { TROOPS, type TroopKind } from '../../../src/games/raid/content/troops.ts';
import { generate } from '../../../src/games/raid/generate/generate.ts';
import { apply } from '../../../src/games/raid/rules/apply.ts';
import type { RaidEvent } from '../../../src/games/raid/rules/events.ts';
import { survey } from '../../../src/games/raid/rules/plots.ts';
import { cellOf } from '../../../src/games/raid/rules/queries/field.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { Building } from '../../../src/games/raid/rules/view.ts';
import type { Point } from '../../../src/grid/directions.ts';

const BUILDING_MARKS: Record<string, BuildingKind> = { '#': 'wall', H: 'hut', C: 'cannon', W: 'tower', M: 'mortar' };
const TROOP_MARKS: Record<string, TroopKind> = { B: 'barbarian', A: 'archer', O: 'balloon', G: 'guard', S: 'sapper' };
const HEROES: Record<string, HeroKind> = { K: 'king', Q: 'queen' };

function newBuilding(kind: BuildingKind, { x, y }: Point): Building {
  const { health } = BUILDINGS[kind];
  return { kind, x, y, health, max: health, reload: 0 };
}

/**
 * The first level, with a picture in the field's north-west corner. `T` is the first tile of the town hall. A hall or
 * hero that is not drawn is put far away, in the south-east. The hero has 100 health, and a shot does 5.
 */
export function staged(...rows: string[]): State {
  const { dice, raid } = generate({ seed: 'picture', name: 'Tester', options: { hero: 'king' } });
  const buildings = [newBuilding('hall', { x: 50, y: 15 })];
  const ground = Array<number>(CELLS).fill(GROUND.grass);
  Object.assign(raid.hero, { x: 55, y: 17, health: 100, max: 100 });
  raid.isScouting = false;
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      const kind = TROOP_MARKS[mark];
      if (mark === '~') ground[cellOf({ x, y })] = GROUND.water;
      if (mark === 'T') buildings[0] = newBuilding('hall', { x, y });
      if (BUILDING_MARKS[mark]) buildings.push(newBuilding(BUILDING_MARKS[mark], { x, y }));
      if (HEROES[mark]) Object.assign(raid.hero, { kind: HEROES[mark], x, y });
      if (!kind) return;
      const { health } = TROOPS[kind];
      const id = raid.troops.length + 1;
      raid.troops.push({ id, kind, x, y, health, max: health, rest: 0, reload: 0, target: null, route: [] });
      if (raid.reserves[kind] > 0) raid.reserves[kind]--;
      else raid.army[kind]++;
    }),
  );
  raid.village = {
    kind: 'plain',
    damage: 5,
    ground,
    buildings,
    ...survey(buildings),
    camps: [0, 20, 40].map((x) => ({ x, y: 17 })),
  };
  return { dice, raid };
}

/** Plays commands that must be accepted. A number is that many ticks. */
export function play(state: State, ...commands: (string | number)[]): RaidEvent[] {
  return commands
    .flatMap((command) => (typeof command === 'number' ? Array<string>(command).fill('tick') : command))
    .flatMap((command) => {
      const verdict = apply(state, command);
      if (!verdict.ok) throw new Error(`"${command}" was refused: ${verdict.error}`);
      return verdict.events;
    });
}

export function refusal(state: State, command: string): string | undefined {
  const verdict = apply(state, command);
  return verdict.ok ? undefined : verdict.code;
}

/** The buildings of a kind, in the picture's reading order. */
export const all = ({ raid }: State, kind: BuildingKind): Building[] =>
  raid.village.buildings.filter((building) => building.kind === kind);

export const healths = (state: State, kind: BuildingKind): number[] => all(state, kind).map(({ health }) => health);
