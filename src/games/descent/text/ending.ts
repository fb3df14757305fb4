import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { RANKS } from '../content/floors.ts';
import { RELICS } from '../content/relics.ts';
import { tallyOf } from '../rules/queries/score.ts';
import type { View } from '../rules/view.ts';
import { floorName } from './terms.ts';

function headlineOf({ outcome, options, floor }: View): string {
  if (outcome === 'lost') return `You fell on floor ${floor.depth}.`;
  return options.practice ? `Floor ${floor.depth} is cleared!` : 'You came through!';
}

function rankLines({ outcome, options: { rank, practice } }: View): Line[] {
  if (outcome !== 'won' || practice) return [];
  const next = RANKS[rank];
  return [[next ? `Rank ${rank + 1}, ${next.name}, is open.` : 'No rank is higher.', 'accent']];
}

function floorLine({ depth, way, vows, isHinted, mistakes }: View['cleared'][number]): string {
  const notes = [
    way === 2 && 'the hard way',
    vows.length > 0 && `under ${listed(vows)}`,
    mistakes > 0 ? count(mistakes, 'mistake') : 'flawless',
    isHinted && 'with hints',
  ];
  return `Floor ${depth}, ${floorName(depth, way)}: ${notes.filter(Boolean).join(', ')}.`;
}

export function ending(view: View): Ending {
  const { relics, kills, cleared } = view;
  const story: Line[] = [...rankLines(view), [`Beasts slain: ${kills}`], [`Relics: ${relics.length}`]];
  const kit = relics.length > 0 ? [`Relics: ${listed(relics.map((relic) => RELICS[relic].name))}.`] : [];
  return {
    headline: headlineOf(view),
    story,
    tally: tallyOf(view),
    report: [...cleared.map(floorLine), `Beasts slain: ${kills}.`, ...kit, ...rankLines(view).map(([text]) => text)],
  };
}
