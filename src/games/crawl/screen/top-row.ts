// The row above the map: a warning, and the monsters in sight.
import { sumOf } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { BREEDS } from '../content/breeds.ts';
import { riposteOf } from '../rules/queries/forecast.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { harmOfStaying, isDeadly } from '../text/warnings.ts';

/** The columns that the row has in the narrowest window. */
const WIDTH = 51;

/** What is said after a monster's letter, the longest first. Names go first, since the key beside the map has them. */
const FORMS: readonly ((foe: Monster, hits: number) => string)[] = [
  (foe, hits) => `${nameOf(foe)} ${foe.health}hp hits ${hits}  `,
  (foe, hits) => `${foe.health}hp hits ${hits}  `,
  (foe, hits) => `${foe.health}hp/${hits} `,
];
/** A letter and a space. */
const LETTER_WIDTH = 2;

/** The longest form in which all the monsters fit, or else the shortest. */
function foeTexts(view: View, room: number): string[] {
  const hits = view.foes.map((foe) => riposteOf(view, foe));
  let texts: string[] = [];
  for (const form of FORMS) {
    texts = view.foes.map((foe, index) => form(foe, hits[index]!));
    if (sumOf(texts, (text) => LETTER_WIDTH + text.length) <= room) break;
  }
  return texts;
}

function foeList(view: View, room: number): Row {
  const { foes } = view;
  if (foes.length === 0) return [label('No monster in sight.', 'faint'), GAP];
  const row: Row = [];
  for (const [index, text] of foeTexts(view, room).entries()) {
    room -= LETTER_WIDTH + text.length;
    if (room < 0) return [...row, GAP, label(`+${foes.length - index}`, 'warn')];
    const { letter, role } = BREEDS[foes[index]!.breed];
    row.push(label(`${letter} `, role, true), text);
  }
  return [...row, GAP];
}

/** It is always there, so that the board never shifts. */
export function topRow(view: View): Row {
  const { hero } = view;
  const banner = isCheat(hero.name) ? [label('CHEAT ', 'danger', true)] : [];
  if (view.outcome !== 'playing') return [...banner, GAP];
  const doom = harmOfStaying(view);
  if (doom) return [...banner, label(`MOVE! ${doom}`, 'danger', true), GAP];
  if (isDeadly(view)) banner.push(label('DEADLY! ', 'danger', true));
  return [...banner, ...foeList(view, WIDTH - sumOf(banner, ({ text }) => text.length))];
}
