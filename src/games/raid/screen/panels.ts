import { lowest } from '../../../engine/numbers.ts';
import type { Role, Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { triumphBanner } from '../../../engine/triumph.ts';
import { GAP, button, heading, key, label, meter, stat } from '../../../engine/widgets.ts';
import { capital, count, minutes } from '../../../strings/prose.ts';
import { BUILDINGS, DEFENCE_KINDS, type DefenceKind } from '../content/buildings.ts';
import { CAMPS } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { WARNINGS } from '../content/levels.ts';
import { POINTS, SWIFT_CLOCK } from '../content/score.ts';
import type { TroopKind } from '../content/troops.ts';
import { VILLAGES } from '../content/villages.ts';
import { kindsIn, lossesOf } from '../rules/queries/army.ts';
import { inSights } from '../rules/queries/hero.ts';
import { scoreOf, starsOf, tallyOf } from '../rules/queries/score.ts';
import { gunsOn, isDefence, targetsOf } from '../rules/queries/village.ts';
import type { Building, View } from '../rules/view.ts';
import { starRow, triumphOf } from '../text/describe.ts';
import { LETTERS, SHAPES } from '../text/marks.ts';

/** By how many of the warnings have been given. */
const CLOCK_ROLES = ['text', 'warn', 'danger'] as const;
/** The hero's health and the `!` after it share this many columns, so that the buttons beyond stay still. */
const HEALTH_COLUMNS = 5;

function scoreBoard(view: View): Row[] {
  const { buildings, stars } = tallyOf(view);
  const warnings = WARNINGS.filter((ticks) => view.clock <= ticks).length;
  const time = label(minutes(secondsLeft(view.clock)), CLOCK_ROLES[warnings], true);
  const lost = lossesOf(view);
  return [
    [label('Time ', 'dim'), time, GAP, label(starRow(stars), 'treasure', true)],
    stat('Score', scoreOf(view), 'treasure'),
    stat('Buildings', `${buildings} of ${buildings + targetsOf(view.village).length}`),
    [
      label('Troops', 'dim'),
      GAP,
      label(`${view.troops.length} out `, 'text', true),
      label(`${lost} lost`, lost > 0 ? 'danger' : 'dim'),
    ],
    aimRow(view),
  ];
}

function scoutsReport({ village }: View): Row[] {
  const held = DEFENCE_KINDS.flatMap((kind): Row[] => {
    const amount = village.buildings.filter((building) => building.kind === kind).length;
    return amount > 0 ? [[...defenceMark(kind), label(count(amount, BUILDINGS[kind].name))]] : [];
  });
  return [
    heading(`${capital(VILLAGES[village.kind].adjective)} village`),
    ...held,
    [button('Change the army', 'army')],
  ];
}

function defenceMark(kind: DefenceKind): Row {
  return [label('«', 'menace', true), label(SHAPES[kind][0]!, 'good', true), label('» ', 'menace', true)];
}

/** Each button stands under the name of its camp. */
function troopRows({ reserves }: View, kind: TroopKind): Row[] {
  const left = reserves[kind];
  const role: Role = left > 0 ? 'text' : 'faint';
  return [
    [label(`${LETTERS[kind]} `, 'good', true), label(`${kind}s`, 'dim'), GAP, label(`${left} left`, role, left > 0)],
    CAMPS.flatMap((camp) => [' ', { ...button('go', `send-${kind}-${camp}`), role }]),
  ];
}

/** Defences matter most, and walls least. */
function rankOf(building: Building): number {
  if (isDefence(building)) return 0;
  return building.kind === 'wall' ? 2 : 1;
}

/** The exact health of what the hero would hit. */
function aimRow(view: View): Row {
  const hit = view.hero.health > 0 ? inSights(view, HEROES[view.hero.kind].weapon) : [];
  const target = lowest(hit, rankOf);
  if (!target) return [label('Nothing in your sights', 'faint')];
  return meter(capital(target.kind), target.health, target.max);
}

export function sidePanel(view: View): Row[] {
  return [
    ...(view.isScouting ? scoutsReport(view) : scoreBoard(view)),
    heading('Send a troop from'),
    CAMPS.map((camp) => label(` camp ${camp}`, 'accent')),
    ...kindsIn(view.army).flatMap((kind) => troopRows(view, kind)),
  ];
}

export function banner(view: View): Row[] {
  return view.phase === 'respite' ? triumphBanner(triumphOf(view)) : [];
}

/** With the default army, the first five rows fit at 80x24. */
export function legend(view: View): Row[] {
  const goals = ['the town hall', 'every building', `hero alive, ${minutes(secondsLeft(SWIFT_CLOCK))} left`];
  return [
    heading('Letters are yours'),
    [...defenceMark('cannon'), label('cannon ', 'dim'), ...defenceMark('tower'), label('tower', 'dim')],
    [...defenceMark('mortar'), label('mortar  ', 'dim'), ...key(SHAPES.hut[0]!, 'good', ' hut')],
    [...key('·', 'crossfire', 'range edge'), ' ', ...key('~', 'pond', 'pond')],
    [label('Small, hollow: hurt', 'dim')],
    [],
    heading(`Stars, ${POINTS.star} each`),
    ...starsOf(view).map((isEarned, at) => key(isEarned ? '★' : '☆', 'treasure', goals[at]!)),
  ];
}

function powerButton(text: string, action: string, isReady: boolean): Row {
  return [' ', { ...button(text, action), role: isReady ? 'text' : 'faint' }];
}

function rageButton({ rages, raging }: View): Row {
  if (raging === 0) return powerButton(`Rage ${rages}`, 'rage', rages > 0);
  return [' ', { ...button(`RAGE ${secondsLeft(raging)}`, 'rage'), role: 'fire' }];
}

export function heroBar(view: View): Row {
  const { hero, heals, hasNuke, village } = view;
  const { name, special } = HEROES[hero.kind];
  const charge = hero.recharge > 0 ? `${secondsLeft(hero.recharge)}s` : 'ok';
  const isUnderFire = hero.health > 0 && gunsOn(village, hero) > 0;
  const alarm = isUnderFire ? '!' : '';
  return [
    label(`${LETTERS[hero.kind]} `, 'hero', true),
    ...meter(name, hero.health, hero.max),
    label(alarm.padEnd(HEALTH_COLUMNS - String(hero.health).length), 'danger', true),
    ...powerButton(`${special.short} ${charge.padStart(3)}`, 'special', hero.health > 0 && hero.recharge === 0),
    ...powerButton(`Heal ${heals}`, 'heal', heals > 0),
    ...rageButton(view),
    ...powerButton(`Nuke ${Number(hasNuke)}`, 'nuke', hasNuke),
  ];
}
