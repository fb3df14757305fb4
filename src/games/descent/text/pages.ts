// The answers in text that take no step.
import { kindOf, wayOf } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import type { Direction } from '../../../grid/directions.ts';
import { count, listed } from '../../../strings/prose.ts';
import { RANKS } from '../content/floors.ts';
import { KINDS, type KindId } from '../content/kinds.ts';
import { RELICS } from '../content/relics.ts';
import { VOWS, VOW_IDS } from '../content/vows.ts';
import { DISTANCES } from '../rules/commands.ts';
import { forecastOf } from '../rules/queries/forecast.ts';
import { priceOf, vowPay } from '../rules/queries/kit.ts';
import { chipsAt } from '../rules/queries/notes.ts';
import { nameOf, visitedOf } from '../rules/queries/places.ts';
import { scoreOf } from '../rules/queries/score.ts';
import { specimenOf } from '../rules/queries/specimen.ts';
import type { View } from '../rules/view.ts';
import { exitsLine, fateOf, namesOf, readingsLine, sourcesText, termsOf } from './describe.ts';
import { drawChart } from './map.ts';
import { census, floorName, relicText } from './terms.ts';

export function look(view: View): Line[] {
  const { at, maze } = view.floor;
  return [
    [`You are in ${kindOf(maze.exits[at]!)} ${nameOf(maze, at)}.`, 'title'],
    readingsLine(view, at),
    exitsLine(view, at),
  ];
}

/** Every clue that still has something to say. */
export function clueLines(view: View): Line[] {
  const { floor } = view;
  const open = visitedOf(floor).flatMap((cell) =>
    chipsAt(view, cell).flatMap(({ slot, state }): Line[] =>
      state === 'met' ? [] : [[sourcesText(view, cell, slot)]],
    ),
  );
  const gems: Line[] = floor.heaps.length > 0 ? [[`Gems lie in ${namesOf(view, floor.heaps)}.`, 'treasure']] : [];
  const chests: Line[] =
    floor.chests.length > 0 ? [[`Chests stand in ${namesOf(view, floor.chests)}.`, 'treasure']] : [];
  return [[`Left: ${census(floor)}.`, 'title'], ...open, ...gems, ...chests];
}

export function aimLine(view: View, direction: Direction): Line {
  const { at, maze } = view.floor;
  const fates: string[] = [];
  for (const distance of DISTANCES) {
    const forecast = forecastOf(view, { from: at, aim: wayOf(direction), distance }, null);
    if (forecast.is === 'wall') break;
    const fate = forecast.is === 'unknown' ? '' : forecast.is === 'empty' ? 'no beast' : fateOf(forecast);
    const notes = [forecast.isBent && 'bent', fate].filter(Boolean).join(', ');
    fates.push(`${distance} ${nameOf(maze, forecast.cave)}${notes && ` (${notes})`}`);
  }
  return [`Shooting ${direction}: ${fates.join(', ')}.`];
}

export function stairsLines(view: View): Line[] {
  const { stairs, floor, sworn, met } = view;
  if (!stairs) return [['"descend" ends the run, and wins it.', 'accent']];
  const depth = floor.depth + 1;
  const ways = stairs.ways.map(({ way, kinds }): Line => {
    const named = kinds.map((kind) => (met.includes(kind) ? kind : `${kind} (new)`));
    return [`descend ${way}: ${floorName(depth, way)}, with ${listed(named)}. ${termsOf(view, way)}`, 'accent'];
  });
  const offers = stairs.offers.map((relic): Line => [
    `buy ${relic}: ${count(priceOf(view, relic), 'gem')}. ${RELICS[relic].text}`,
  ]);
  const vows = VOW_IDS.map((vow): Line => [
    `${sworn.includes(vow) ? 'renounce' : 'vow'} ${vow}: it pays ${vowPay(view, depth, vow)}. ${VOWS[vow].text}`,
  ]);
  return [
    [`You have ${count(view.gems, 'gem')}${offers.length > 0 ? ', and may buy one relic' : ''}.`, 'title'],
    ...ways,
    ...offers,
    ...vows,
  ];
}

export function kindLines(view: View, kind: KindId): Line[] {
  return [
    [KINDS[kind].lesson, 'accent'],
    ...drawChart(specimenOf(view, kind))
      .slice(1)
      .map((line): Line => [line.slice(1)]),
  ];
}

export const bestiary = ({ met }: View): Line[] => met.map((kind) => [KINDS[kind].lesson]);

export function status(view: View): Line[] {
  const { floor, options, hearts, mostHearts, arrows, gems, relics } = view;
  return [
    [
      `Floor ${floor.depth}, ${floorName(floor.depth, floor.way)}, at rank ${options.rank} (${RANKS[options.rank - 1]!.name}).`,
    ],
    [`You have ${hearts} of ${count(mostHearts, 'heart')}, ${count(arrows, 'arrow')} and ${count(gems, 'gem')}.`],
    [`Left: ${census(floor)}.`],
    ...relics.map((relic): Line => [`${RELICS[relic].name}: ${relicText(view, relic)}`]),
    ...floor.vows.map((vow): Line => [`Vow of ${vow}: ${VOWS[vow].text}`]),
    [`Score: ${scoreOf(view)}.`],
  ];
}
