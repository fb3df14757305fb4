// The row above the map: a warning, and what the monsters in sight can do.
import { sumOf } from '../../../engine/numbers.ts';
import type { Label, Row } from '../../../engine/scene.ts';
import { GAP, label } from '../../../engine/widgets.ts';
import { BREEDS } from '../content/breeds.ts';
import { isAiming, isOffBalance, stepsTo } from '../rules/queries/foes.ts';
import { isCheat } from '../rules/queries/score.ts';
import type { Monster, View } from '../rules/view.ts';
import { nameOf } from '../text/describe.ts';
import { harmOfStaying, isDeadly } from '../text/warnings.ts';
import { allOf, threatsOf, type Threats } from './threats.ts';

/** The columns that the row has at 80x24. */
const WIDTH = 54;
/** For the count of those that are left out. */
const REST_WIDTH = 3;

interface Entry {
  foe: Monster;
  threats: Threats;
  /** The one that it would use from where it stands. */
  next: string;
}

const FREE_BLOW = 'free blow';
const NO_MONSTER: Row = [label('No monster in sight.', 'faint'), GAP];

function entryOf(view: View, foe: Monster): Entry {
  const threats = threatsOf(view, foe);
  if (isAiming(foe)) return { foe, threats, next: threats.big! };
  return { foe, threats, next: (stepsTo(view, foe) > 1 && threats.missile) || threats.blow };
}

/** What is said after a monster's letter, the longest first. Names go first, since the key beside the map has them. */
const FORMS: readonly ((entry: Entry) => [who: string, threat: string])[] = [
  ({ foe, threats }) => [`${nameOf(foe)} ${foe.health}hp`, allOf(threats)],
  ({ foe, threats }) => [`${foe.health}hp`, allOf(threats)],
  ({ foe, next }) => [`${foe.health}hp`, next],
];

function labelsOf(entry: Entry, form: (typeof FORMS)[number]): Label[] {
  const { foe } = entry;
  const { letter, role } = BREEDS[foe.breed];
  const [who, threat] = form(entry);
  const does = isOffBalance(foe) ? label(FREE_BLOW, 'good', true) : label(threat, isAiming(foe) ? 'danger' : 'warn');
  return [label(`${letter} `, role, true), label(`${who} `), does, label('  ')];
}

const widthOf = (labels: readonly Label[]): number => sumOf(labels, ({ text }) => text.length);

/** In the longest form in which all the monsters fit, or else the nearest of them in the shortest. */
function foeList(view: View, room: number): Row {
  if (view.foes.length === 0) return NO_MONSTER;
  const entries = view.foes.map((foe) => entryOf(view, foe));
  let all: Label[][] = [];
  for (const form of FORMS) {
    all = entries.map((entry) => labelsOf(entry, form));
    const row = all.flat().slice(0, -1);
    if (widthOf(row) <= room) return [...row, GAP];
  }
  const row: Label[] = [];
  let shown = 0;
  while (widthOf(row) + widthOf(all[shown]!) <= room - REST_WIDTH + 1) row.push(...all[shown++]!);
  return [...row.slice(0, -1), GAP, label(`+${all.length - shown}`, 'warn', true)];
}

/** It is always there, so that the board never shifts. */
export function topRow(view: View): Row {
  const banner = isCheat(view.hero.name) ? [label('CHEAT ', 'danger', true)] : [];
  if (view.outcome !== 'playing') return [...banner, GAP];
  if (isDeadly(view)) banner.push(label('DEADLY! ', 'danger', true));
  const doom = harmOfStaying(view);
  if (doom) return [...banner, label(`MOVE! ${doom}`, 'danger', true), GAP];
  return [...banner, ...foeList(view, WIDTH - widthOf(banner))];
}
