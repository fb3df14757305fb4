import { cellCount, exitNames, kindOf, positionOf } from '../../../caves/maze.ts';
import type { Smell } from '../../../caves/smell.ts';
import type { Dressing, Label, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, key, label, stat } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { GEMS } from '../content/items.ts';
import { amountOf, itemsIn } from '../rules/queries/loot.ts';
import { here } from '../rules/queries/places.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Options, Place, View } from '../rules/view.ts';
import { itemCount } from '../text/describe.ts';
import { lessonOf } from '../text/lessons.ts';
import { keepLast } from './keep-last.ts';

const HEALTH_ROWS: Readonly<Record<View['health'], Row>> = {
  healthy: stat('Health', 'healthy', 'good'),
  wounded: stat('Health', 'wounded', 'warn'),
  dead: stat('Health', 'dead', 'danger'),
};
const MOST_ARROWS_DRAWN = 10;
const CONTENTS_ROWS = 3;
const LESSON_WIDTH = 54;

const initialOf = (word: string): string => word[0]!.toUpperCase();

const arrowsRow = keepLast((quiver: number): Row => {
  const drawn = '»'.repeat(Math.min(quiver, MOST_ARROWS_DRAWN));
  return stat('Arrows', `${drawn} ${quiver}`, quiver > 1 ? 'item' : 'danger');
});

/** It takes a count for each of GEMS. */
const gemsRow = keepLast((...counts: number[]): Row => {
  const gems = GEMS.map((gem, at) => {
    const hasAny = counts[at]! > 0;
    return label(` ${initialOf(gem)}${counts[at]}`, hasAny ? gem : 'faint', hasAny);
  });
  return [label('Gems', 'dim'), GAP, ...gems];
});

const slainRow = keepLast((slain: number, monsters: number): Row => stat('Slain', `${slain} of ${monsters}`));
const scoreRow = keepLast((score: number): Row => stat('Score', score, 'treasure'));

function playerRows(view: View): Row[] {
  return [
    HEALTH_ROWS[view.health],
    arrowsRow(view.quiver),
    gemsRow(...GEMS.map((gem) => view.haul[gem])),
    slainRow(view.slain, view.options.difficulty),
    scoreRow(scoreOf(view)),
  ];
}

const SMELL_ROWS: Readonly<Record<Smell, Row>> = {
  none: stat('Smell', 'none', 'dim'),
  faint: stat('Smell', 'faint', 'smell'),
  strong: stat('Smell', 'STRONG', 'danger'),
};

/** Beside another thing there is room for one word only. */
function monsterLabel({ monster }: Place, sharesRow: boolean): Label {
  if (monster === 'dead') return label(sharesRow ? 'carcass' : 'dead monster', 'dim');
  return label(sharesRow ? 'monster' : `${monster} monster`, 'monster');
}

/** A row for each thing, or for each two when there are too many. */
function contentsRows(place: Place): Row[] {
  const things = itemsIn(place).map((item) =>
    label(itemCount(item, amountOf(place, item)), item === 'arrow' ? 'item' : item),
  );
  if (place.monster !== 'none') things.unshift(monsterLabel(place, things.length >= CONTENTS_ROWS));

  const perRow = things.length > CONTENTS_ROWS ? 2 : 1;
  return Array.from({ length: Math.ceil(things.length / perRow) }, (_, row): Row => {
    const own = things.slice(row * perRow, (row + 1) * perRow);
    return own.length === 2 ? [own[0]!, GAP, own[1]!] : own;
  });
}

function placeRows(view: View): Row[] {
  const place = here(view);
  const { row, col } = positionOf(view.options, view.at);
  return [
    [
      ...heading(`${capital(kindOf(place.exits))} ${row},${col}`),
      label(` ${exitNames(place.exits).map(initialOf).join(' ')}`),
    ],
    SMELL_ROWS[place.smell],
    ...contentsRows(place),
  ];
}

/** Always the same height, so that the map does not jump between lessons. */
function lessonRows(view: View): Row[] {
  const lesson = lessonOf(view);
  if (!lesson) return [];
  const { title, text } = lesson;
  const cut = text.length <= LESSON_WIDTH ? text.length : text.lastIndexOf(' ', LESSON_WIDTH);
  return [
    [label(`${title} `, 'accent', true), { fill: '─' }],
    [text.slice(0, cut)],
    [text.slice(cut + 1)],
    lesson.button ? [button(lesson.button.label, lesson.button.action)] : [],
  ];
}

const BUTTONS: Row[] = [
  [button('Fire', 'fire'), GAP, button('Take all', 'take-all')],
  [button('Explore', 'explore'), GAP, button('Look', 'look')],
];

/** It gives way to the portrait, and is cut where the panel ends, so the most useful comes first. */
const NOTES: Row[] = [
  [],
  key('~', 'smell', 'faint: 2 steps off'),
  key('≈%', 'smell', 'strong: stop, think'),
  key('.:', 'dim', 'before a kill'),
  key('?', 'dim', 'not yet visited'),
  [],
  [button('Monster', 'mark-monster'), GAP, button('Safe', 'mark-safe')],
  [button('Zoom', 'overview'), GAP, button('Hint', 'hint')],
];
const WRAPPED_NOTES: Row[] = NOTES.toSpliced(5, 1, key('▶', 'accent', 'wraps round the edge'));
const LARGE_MAP_NOTES: Row[] = NOTES.toSpliced(5, 1, key('?▶', 'hero', 'a way, off screen'));
/** More places than this do not fit the usual window. */
const SMALL_MAP = 48;

function notesFor(options: Options): Row[] {
  if (options.wrapped) return WRAPPED_NOTES;
  return cellCount(options) > SMALL_MAP ? LARGE_MAP_NOTES : NOTES;
}

export function panelsOf(view: View): Dressing['panels'] {
  return {
    top: lessonRows(view),
    side: [...playerRows(view), ...BUTTONS, ...placeRows(view)],
    notes: notesFor(view.options),
  };
}
