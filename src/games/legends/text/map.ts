import { apart } from '../../../grid/area.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { areaOf } from '../rules/queries/land.ts';
import type { Tile, View } from '../rules/view.ts';
import { bearingTo, marketName, marketTerms } from './places.ts';

const MARKS: Readonly<Record<Tile, string>> = { wilds: '.', blocked: 'O', market: 'M', lair: 'L', champion: 'C' };

const MOST_MARKETS_LISTED = 20;

/** A character for each tile. */
export function mapRows({ land: { size, tiles }, at }: View): string[] {
  const marks = tiles.map((tile, cell) => (cell === at ? 'X' : MARKS[tile])).join('');
  return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size));
}

/** The encounters, and the nearest markets, with their bearings. */
export function siteLines(view: View): string[] {
  const { markets, encounters } = view.land;
  const stepsTo = ({ cell }: { cell: number }): number => apart(areaOf(view), view.at, cell);
  const near = markets.toSorted((a, b) => stepsTo(a) - stepsTo(b)).slice(0, MOST_MARKETS_LISTED);
  return [
    ...encounters.map(({ cell, id }) => `${ENCOUNTERS[id].name}: ${bearingTo(view, cell)}.`),
    ...near.map((market) => `${marketName(market)} (${marketTerms(market)}): ${bearingTo(view, market.cell)}.`),
  ];
}

/** Unlike JSON's, this map marks the encounters. */
export function mapLines(view: View): string[] {
  const { size, encounters } = view.land;
  const isEncounter = (cell: number): boolean => cell !== view.at && encounters.some((one) => one.cell === cell);
  const spaced = mapRows(view).map((marks, row) =>
    [...marks].map((mark, col) => (isEncounter(row * size + col) ? '?' : mark)).join(' '),
  );
  return [...spaced, 'X you, M market, L lair, C champion, ? encounter, O impassable, . wilds. Type sites for more.'];
}
