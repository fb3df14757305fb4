// Walking to a place: by a click, or from a list that says what each place offers.
import type { MenuItem, Ui } from '../../../engine/controls.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import type { Direction } from '../../../grid/directions.ts';
import { capital, listed } from '../../../strings/prose.ts';
import { walkAlong } from '../bot/walks.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { bestLevel } from '../rules/queries/heroes.ts';
import { championCell, positionOf, routeTo, tileToward } from '../rules/queries/land.ts';
import { marketAt } from '../rules/queries/markets.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { encounterAt } from '../rules/queries/offers.ts';
import { upgradesAt } from '../rules/queries/outfit.ts';
import type { View } from '../rules/view.ts';
import { championName } from '../text/describe.ts';
import { bearingTo, marketName, marketTerms, placeName } from '../text/places.ts';
import { SIGNS } from './map.ts';

/** A large land has hundreds. */
const MOST_LISTED = 24;

export function step(ui: Ui<View>, direction: Direction): void {
  const view = ui.view();
  const go = (): void => void ui.send(`move ${direction}`);
  if (tileToward(view, direction) !== 'champion') return go();
  const levels = `is level ${championLevel(view)}, and never below your best hero, who is level ${bestLevel(view)}`;
  ui.confirm(`${championName(view)}, ${levels}. ${championOf(view).mechanic} There is no fleeing from it. Go in?`, go);
}

export function walkTo(ui: Ui<View>, goal: number): void {
  const route = routeTo(ui.view(), (cell) => cell === goal);
  if (!route) return ui.say('That ground is impassable.', 'warn');
  if (route.length === 1) return step(ui, route[0]!);
  const walk = walkAlong(route);
  ui.auto(() => walk(ui.view()));
}

/** A place's mark, its name and what it offers. */
export function placeRow(view: View, cell: number): Row {
  const market = marketAt(view, cell);
  const encounter = encounterAt(view, cell);
  const tile = view.land.tiles[cell];
  if (market) {
    const { letter, roof } = SIGNS[market.kind];
    return [label(`${letter} `, roof, true), marketName(market), label(`: ${marketTerms(market)}`, 'dim')];
  }
  if (encounter) return [label('? ', 'treasure', true), ENCOUNTERS[encounter].name];
  if (tile === 'lair') return [label('L ', 'magic', true), 'A lair', label(': a battle for a skill or relic', 'dim')];
  return tile === 'champion' ? [label('C ', 'danger', true), championName(view)] : [capital(placeName(view, cell))];
}

function detailOf(view: View, cell: number): Row[] {
  const market = marketAt(view, cell);
  const encounter = encounterAt(view, cell);
  if (encounter) return [[ENCOUNTERS[encounter].text]];
  if (!market)
    return [
      [
        cell === championCell(view)
          ? `${championOf(view).mechanic} Its level rises with your best hero's.`
          : 'It also pays double gold, and a potion each.',
      ],
    ];
  const buyers = view.party
    .filter((hero) => upgradesAt(view, hero, market).length > 0)
    .map((hero) => called(view, hero));
  return [
    [
      buyers.length > 0
        ? label(`It has something better for ${listed(buyers)}.`, 'good')
        : 'Any market restores health and mana.',
    ],
  ];
}

export function openTravel(ui: Ui<View>): void {
  const view = ui.view();
  const { land, at } = view;
  const here = positionOf(view, at);
  const distanceTo = (cell: number): number => {
    const { row, col } = positionOf(view, cell);
    return Math.abs(row - here.row) + Math.abs(col - here.col);
  };
  const nearest = (cells: number[]): number[] =>
    cells.filter((cell) => cell !== at).sort((a, b) => distanceTo(a) - distanceTo(b));
  const lairs = land.tiles.flatMap((tile, cell) => (tile === 'lair' ? [cell] : []));
  const sites = nearest([...lairs, ...land.encounters.map(({ cell }) => cell), championCell(view)]);
  const markets = nearest(land.markets.map(({ cell }) => cell)).slice(0, MOST_LISTED);
  const items = [...sites, ...markets].map((cell): MenuItem => ({
    label: [...placeRow(view, cell), GAP, label(`  ${bearingTo(view, cell)}`, 'dim')],
    detail: detailOf(view, cell),
    run: () => walkTo(ui, cell),
  }));
  ui.choose({ title: 'Travel to', items });
}
