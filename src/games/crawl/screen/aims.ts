// What a shot, a throw or a tool would do in each direction, as far as the hero can see.
import { lowest } from '../../../engine/numbers.ts';
import { WAYS, apart, beside, ray, reverse } from '../../../grid/area.ts';
import { capital, count, listed } from '../../../strings/prose.ts';
import { SHOVE, TOOLS, type ToolId } from '../content/goods/tools.ts';
import { ITEMS, THROW_RANGE, type ItemId } from '../content/items.ts';
import { CODE, isHazard, terrainAt } from '../content/terrain.ts';
import { refusalOf, type Command } from '../rules/commands.ts';
import { breedOf } from '../rules/queries/breed.ts';
import { shockOn, shotOn } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt, stepsTo } from '../rules/queries/foes.ts';
import { hasPerk, perk } from '../rules/queries/gear.ts';
import { flightOf } from '../rules/queries/ground.ts';
import { blinkSpot, splashOf, toolTarget } from '../rules/queries/targets.ts';
import type { Monster, View } from '../rules/view.ts';
import { theName } from '../text/describe.ts';

/** One thing that could be done. Those of one way are listed nearest first. */
export interface Aim {
  command: Command & { way: number };
  /** The square that a click chooses it by. */
  spot: number;
  path: number[];
  /** Where the hero, a monster or the thing thrown ends up. */
  landing?: number;
  /** The squares that it affects. */
  caught: number[];
  account: string;
  /** The highest is offered first, if it is above 0. */
  merit: number;
}

/** A throw that spills under the hero is worth this many times less, so that any other hit is offered before it. */
const BACKWASH = 10;

/** Nearness only settles ties. */
const nearness = (steps: number): number => 1 / (1 + steps);

export function shots(view: View): Aim[] {
  const { chart, hero } = view;
  return WAYS.flatMap((way): Aim[] => {
    const flight = flightOf(chart, hero.at, way);
    if (flight.length === 0) return [];
    const inLine = flight.flatMap((cell) => foeAt(view, cell) ?? []);
    const pierces = hasPerk(hero, 'pierces');
    const victims = pierces ? inLine : inLine.slice(0, 1);
    const [first] = victims;
    const path = first && !pierces ? flight.slice(0, stepsTo(view, first)) : flight;
    const hits = victims.map((foe) => `${theName(foe)} for ${shotOn(hero, foe)}`);
    const account = first ? `Shoot ${listed(hits)}.` : 'No monster is in line.';
    const merit = first ? nearness(stepsTo(view, first)) : 0;
    return [
      {
        command: { verb: 'shoot', way },
        spot: path.at(-1)!,
        path,
        caught: victims.map(({ at }) => at),
        account,
        merit,
      },
    ];
  });
}

function throwAt(view: View, item: ItemId, way: number, path: number[]): Aim {
  const { chart, hero } = view;
  const { name, splash } = ITEMS[item];
  const { damage = 0, shocks, leaves } = splash!;
  const spot = path.at(-1)!;
  const caught = splashOf(chart, item, spot).filter((cell) => !terrainAt(chart, cell).solid);
  const victims = caught.flatMap((cell) => foeAt(view, cell) ?? []);
  const hits = victims.map((foe) =>
    damage > 0 ? `${theName(foe)} for ${shocks ? shockOn(chart, foe, damage) : damage}` : theName(foe),
  );
  const isUnderfoot = leaves !== undefined && caught.includes(hero.at);
  const backwash = isUnderfoot ? ` It leaves ${leaves} under you too.` : '';
  const isDirect = foeAt(view, spot) !== undefined;
  const worth = (victims.length + (isDirect ? 0.5 : 0)) / (isUnderfoot ? BACKWASH : 1);
  return {
    command: { verb: 'throw', item, way, squares: path.length },
    spot,
    path,
    landing: spot,
    caught,
    account: `The ${name} catches ${listed(hits) || 'no monster'}.${backwash}`,
    merit: victims.length > 0 ? worth + nearness(path.length) / 10 : 0,
  };
}

export function throwsOf(view: View, item: ItemId): Aim[] {
  return WAYS.flatMap((way) => {
    const flight = flightOf(view.chart, view.hero.at, way, THROW_RANGE);
    return flight.map((_, last) => throwAt(view, item, way, flight.slice(0, last + 1)));
  });
}

function markedNote(view: View, cell: number): string {
  const threat = threatAt(view, cell);
  return threat > 0 ? ` A big attack will hit there for ${threat}.` : '';
}

/** The best is off the marks and farthest from monsters. */
function blinks(view: View, way: number): Aim[] {
  const { chart, hero, foes } = view;
  const flight = flightOf(chart, hero.at, way, TOOLS.blink.range);
  return flight.flatMap((spot, passed): Aim[] => {
    const squares = passed + 1;
    if (blinkSpot(view, way, squares) !== spot) return [];
    const clearance = foes.length > 0 ? Math.min(...foes.map(({ at }) => apart(chart, at, spot))) : squares;
    const account = `Blink ${count(squares, 'square')}.${markedNote(view, spot)}`;
    const merit = threatAt(view, spot) > 0 ? 0 : clearance;
    return [
      {
        command: { verb: 'blink', way, squares },
        spot,
        path: flight.slice(0, passed),
        landing: spot,
        caught: [],
        account,
        merit,
      },
    ];
  });
}

/** The squares that a monster would slide over, and whether it would then run into something. */
function slideOf(view: View, foe: Monster, way: number, squares: number): { path: number[]; slams: boolean } {
  const { chart } = view;
  const { gait, flies, spins } = breedOf(foe);
  if (gait === 'rooted') return { path: [], slams: true };
  const free = ray(chart, foe.at, way, squares, (cell) => Boolean(terrainAt(chart, cell).solid ?? foeAt(view, cell)));
  const web = flies || spins ? -1 : free.findIndex((cell) => terrainAt(chart, cell).holds);
  if (web >= 0) return { path: free.slice(0, web + 1), slams: false };
  const stop = beside(chart, free.at(-1) ?? foe.at, way);
  const isStopKnown = stop < 0 || chart.terrain[stop] !== CODE.unknown;
  return { path: free, slams: free.length < squares && isStopKnown };
}

function hazardNote({ chart }: View, path: readonly number[]): string {
  const hazards = path.map((cell) => terrainAt(chart, cell)).filter(isHazard);
  return hazards.length > 0 ? `, into the ${listed([...new Set(hazards.map(({ name }) => name))])}` : '';
}

type Effect = Pick<Aim, 'path' | 'landing' | 'account'>;

const ON_MONSTERS: Readonly<Record<Exclude<ToolId, 'blink'>, (view: View, foe: Monster, way: number) => Effect>> = {
  shove(view, foe, way) {
    const { path, slams } = slideOf(view, foe, way, SHOVE.squares);
    const end = slams
      ? `It is slammed for ${SHOVE.slam + perk(view.hero, 'slam')}, and reels.`
      : 'You see nothing to slam it against.';
    return { path, landing: path.at(-1), account: `Shove ${theName(foe)}${hazardNote(view, path)}. ${end}` };
  },
  hook(view, foe, way) {
    const { path } = slideOf(view, foe, reverse(way), stepsTo(view, foe) - 1);
    return { path, landing: path.at(-1), account: `Drag ${theName(foe)}${hazardNote(view, path)}. It reels.` };
  },
  swap(view, foe, way) {
    const { chart, hero } = view;
    const fate = foe.aim.includes(hero.at) ? 'takes its own attack' : 'reels';
    const account = `Trade places${hazardNote(view, [foe.at])}. ${capital(theName(foe))} ${fate}.`;
    return { path: flightOf(chart, hero.at, way, stepsTo(view, foe)), account };
  },
};

export function usesOf(view: View, tool: ToolId): Aim[] {
  if (tool === 'blink') return WAYS.flatMap((way) => blinks(view, way));
  return WAYS.flatMap((way): Aim[] => {
    const command = { verb: tool, way };
    const foe = toolTarget(view, tool, way);
    if (!foe || refusalOf(view, command)) return [];
    const merit = nearness(stepsTo(view, foe));
    return [{ command, spot: foe.at, caught: [foe.at], merit, ...ON_MONSTERS[tool](view, foe, way) }];
  });
}

/** Undefined when none has any merit. */
export function bestOf(aims: readonly Aim[]): Aim | undefined {
  return lowest(
    aims.filter(({ merit }) => merit > 0),
    ({ merit }) => -merit,
  );
}
