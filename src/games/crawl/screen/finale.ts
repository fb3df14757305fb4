// How a run ends. A win leaves a picture in the level's place. A death gives the level back, to show what went wrong.
import type { Ending } from '../../../engine/game.ts';
import type { Actor, Beat, Board, Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { THEMES } from '../content/themes.ts';
import { isGuardian } from '../rules/queries/foes.ts';
import type { View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';

/** One tile, as large as will fit. */
export const STAGE: Board = { place: 'the end', tileset: 'posters', width: 1, height: 1, tallPanel: true };

/** A pixel of the stage, as a share of its height. Actors move by two, which is a whole row at any size. */
const PIXEL = 1 / 16;

/** `lowered` is how many pixels the crown has still to be lifted by. */
function tableau({ theme, kills }: View, isAlive: boolean, sparks?: string, lowered = 0): Actor[] {
  const guardian = THEMES[theme].guardian ?? 'monster';
  const isStone = !isAlive && kills[guardian];
  const figure = isStone ? `${guardian}:dust=x|${guardian}-eyes:shadow` : `${guardian}=o|${guardian}-eyes`;
  return [
    [0, 0, layers('dark', `${guardian}-hall`, figure, `${guardian}-floor`, 'victor', sparks && `sparks:${sparks}`)],
    [0, lowered * PIXEL, 'crown', 1],
  ];
}

/** A guardian that was slain has gone grey. One that was only robbed still glares. */
export function triumph(view: View): Record<string, Actor> {
  const [scene, crown] = tableau(view, false, 'diamond');
  return { 'end scene': scene!, 'end crown': crown! };
}

function crowning(view: View): Beat[] {
  const moment = (ms: number, actors: Actor[]): Beat => ({ ms, actors, hides: 'end' });
  return [
    ...[8, 6, 4, 2].map((lowered) => moment(lowered === 8 ? 500 : 180, tableau(view, true, undefined, lowered))),
    ...[true, false, true, false].map((isAlive) => moment(160, tableau(view, isAlive, 'bone'))),
    ...['amber', 'diamond', 'amber', 'diamond'].map((sparks) => moment(220, tableau(view, false, sparks))),
  ];
}

const GRAVE: Actor = [0, 0, 'dark|headstone|turf'];

/** The first beat leaves the last blow in sight for a moment. */
const BURIAL: Beat[] = [
  { ms: 600 },
  { ms: 400, poster: [GRAVE] },
  ...[0, 2, 4, 6, 8].map((risen): Beat => ({ ms: 240, poster: [GRAVE, [0, -risen * PIXEL, 'spirit']] })),
];

export function finaleBeats(view: View): Beat[] {
  if (view.outcome === 'playing') return [];
  return view.outcome === 'won' ? crowning(view) : BURIAL;
}

/**
 * A winner's story is too long for the side panel. Its first line, the epilogue, goes under the picture, and the news
 * of a rank goes before the lists, which can better be cut.
 */
export function endingShown(view: View): Ending {
  const told = ending(view);
  if (view.outcome !== 'won') return told;
  const rest = told.story.slice(1);
  const story = [...rest.filter(([, role]) => role === 'accent'), ...rest.filter(([, role]) => role !== 'accent')];
  return { ...told, shown: { story, lesson: told.story.slice(0, 1), marks: [] } };
}

export function portraitOf({ outcome, depth, foes }: View): Look {
  return outcome === 'lost' ? `headstone=depth ${depth}` : (foes.find(isGuardian)?.breed ?? '');
}
