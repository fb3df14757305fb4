import type { Line } from '../../../engine/scene.ts';
import type { Words } from '../../../engine/words.ts';
import { count } from '../../../strings/prose.ts';
import { LONGEST_SHOT } from '../content/kinds.ts';
import type { DescentEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { interpret } from './interpret.ts';
import { map } from './map.ts';
import { markedLines, opening } from './narration.ts';
import { kindLines, look, stairsLines, status } from './pages.ts';
import { reportOf } from './report.ts';
import { census } from './terms.ts';

const FIRST_STEPS =
  'Try "explore", and then "clues" or "map". "look C4" tells of any place, and "aim" where arrows would land.';

const lessons = (view: View): Line[] => view.floor.newKinds.flatMap((kind) => kindLines(view, kind));

function after(view: View, told: Line[], events: readonly DescentEvent[]): Line[] {
  const has = (type: DescentEvent['type']): boolean => events.some((event) => event.type === type);
  if (view.outcome !== 'playing') return told;
  if (has('descended')) return [...told, ...lessons(view), ...look(view)];
  if (has('cleared')) return [...told, ...stairsLines(view)];
  if (has('moved')) return [...told, ...look(view)];
  const stock = `You have ${count(view.hearts, 'heart')} and ${count(view.arrows, 'arrow')}. Left: ${census(view.floor)}.`;
  return has('shot') || has('hurt') ? [...told, [stock]] : [...told, ...markedLines(events, view)];
}

export const words: Words<View, DescentEvent> = {
  help: [
    ['n, s, e, w', 'move; so do "north" and "move north"'],
    ['go C4', 'walk there, over ground that is visited or clear'],
    ['explore', 'walk all that clues of 0 clear; so does "o"'],
    ['look C4', 'its exits, its clues and the caves that they cover'],
    ['clues', 'each clue that is still open, and where it could come from'],
    ['aim [DIR]', 'where an arrow would land at each distance'],
    ['shoot DIR N', `shoot N caves, from 1 to ${LONGEST_SHOT}; with a crook add left or right`],
    ['mark WHAT C4', 'note a kind, no-KIND, safe or none, on one cave or several'],
    ['use RELIC [C4]', 'use a lantern on a cave, or blow a horn'],
    ['bestiary [KIND]', 'the kinds that you have met, or a picture of one'],
    ['stairs', 'on a cleared floor: the ways down, relics and vows'],
    ['buy RELIC', 'buy one of the three'],
    ['vow NAME', 'swear it for the floors below; "renounce NAME" ends it'],
    ['descend N', 'go down the plain way, 1, or the hard one, 2'],
  ],
  welcome: (view) => [...opening(view), ...lessons(view), [FIRST_STEPS]],
  look,
  after,
  interpret,
  status,
  map,
  report: reportOf,
  // The view already holds the whole floor.
  chart: () => ({}),
};
