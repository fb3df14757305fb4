// What a shot, a throw or a tool would do in each direction, as far as the hero can see.
import { lowest } from '../../../engine/numbers.ts';
import { WAYS, apart } from '../../../grid/area.ts';
import { count, listed } from '../../../strings/prose.ts';
import { TOOLS, type ToolId } from '../content/goods/tools.ts';
import { ITEMS, THROW_RANGE, type ItemId } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { refusalOf, type Command } from '../rules/commands.ts';
import { shockOn, shotOn } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { foeAt, stepsTo } from '../rules/queries/foes.ts';
import { hasPerk } from '../rules/queries/gear.ts';
import { flightOf } from '../rules/queries/ground.ts';
import { blinkSpot, splashOf, toolTarget } from '../rules/queries/targets.ts';
import type { View } from '../rules/view.ts';
import { theName } from '../text/describe.ts';
import { PREVIEWS } from '../text/tools.ts';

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

export function usesOf(view: View, tool: ToolId): Aim[] {
  if (tool === 'blink') return WAYS.flatMap((way) => blinks(view, way));
  return WAYS.flatMap((way): Aim[] => {
    const command = { verb: tool, way };
    const foe = toolTarget(view, tool, way);
    if (!foe || refusalOf(view, command)) return [];
    const merit = nearness(stepsTo(view, foe));
    return [{ command, spot: foe.at, caught: [foe.at], merit, ...PREVIEWS[tool](view, foe, way) }];
  });
}

/** Undefined when none has any merit. */
export function bestOf(aims: readonly Aim[]): Aim | undefined {
  return lowest(
    aims.filter(({ merit }) => merit > 0),
    ({ merit }) => -merit,
  );
}
