import { lowest } from '../../../engine/numbers.ts';
import type { Label, Role, Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { GAP, button, heading, key, label, meter, stat } from '../../../engine/widgets.ts';
import { capital, minutes } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { CAMPS } from '../content/field.ts';
import { HEROES } from '../content/heroes.ts';
import { WARNINGS } from '../content/levels.ts';
import { POINTS, SWIFT } from '../content/score.ts';
import { TROOP_KINDS, type TroopKind } from '../content/troops.ts';
import { cellOf } from '../rules/queries/field.ts';
import { inSights } from '../rules/queries/hero.ts';
import { scoreOf, tallyOf } from '../rules/queries/score.ts';
import { isDefence, targetsOf } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { LETTERS, starsOf } from '../text/describe.ts';

function scoreBoard(view: View): Row[] {
  const { buildings, walls, survivors, stars } = tallyOf(view);
  const hurry = WARNINGS.filter((ticks) => view.clock <= ticks).length;
  const time = label(minutes(secondsLeft(view.clock)), (['text', 'warn', 'danger'] as const)[hurry], true);
  return [
    [label('Time ', 'dim'), time, GAP, label(starsOf(stars), 'treasure', true)],
    stat('Score', scoreOf(view), 'treasure'),
    stat('Buildings', `${buildings} of ${buildings + targetsOf(view.village).length}`),
    stat('Walls broken', walls),
    stat('Survivors', survivors),
  ];
}

function troopRows({ reserves }: View, kind: TroopKind): Row[] {
  const left = reserves[kind];
  const role: Role = left > 0 ? 'text' : 'faint';
  return [
    [label(`${LETTERS[kind]} `, 'good', true), label(`${kind}s`, 'dim'), GAP, label(`${left} left`, role, left > 0)],
    [' ', ...CAMPS.flatMap((camp) => [{ ...button(`c${camp}`, `send-${kind}-${camp}`), role }, ' '])],
  ];
}

/** The exact health of what the hero would hit. */
function aimRow(view: View): Row {
  const hit = view.hero.health > 0 ? inSights(view, HEROES[view.hero.kind].weapon) : [];
  const target = lowest(hit, (building) => (isDefence(building) ? 0 : building.kind === 'wall' ? 2 : 1));
  if (!target) return [label('Nothing in your sights', 'faint')];
  return meter(capital(target.kind), target.health, target.max);
}

export function sidePanel(view: View): Row[] {
  return [
    ...scoreBoard(view),
    heading('Send from camp'),
    ...TROOP_KINDS.flatMap((kind) => troopRows(view, kind)),
    heading('Village'),
    aimRow(view),
  ];
}

/** The first four rows fit at 80x24. */
export function legend(): Row[] {
  return [
    [...key(LETTERS.cannon, 'good', 'cannon  '), ...key(LETTERS.hut, 'good', 'hut')],
    key(LETTERS.tower, 'good', BUILDINGS.tower.name),
    [...key('≈', 'water', 'pond    '), ...key('·', 'dim', 'in range')],
    [label('Small letters are hurt', 'dim')],
    [],
    heading(`Stars, ${POINTS.star} each`),
    key('☆', 'treasure', 'the town hall'),
    key('☆', 'treasure', 'every building'),
    key('☆', 'treasure', `hero alive, ${minutes(secondsLeft(SWIFT))} left`),
  ];
}

export function heroBar(view: View): Row {
  const { hero, heals, rages, raging, hasNuke, village } = view;
  const { name, special } = HEROES[hero.kind];
  const power = (text: string, action: string, isReady: boolean): [string, Label] => [
    ' ',
    { ...button(text, action), role: isReady ? 'text' : 'faint' },
  ];
  const charge = hero.recharge > 0 ? `${secondsLeft(hero.recharge)}s`.padStart(3) : ' ok';
  const isUnderFire = hero.health > 0 && village.fire[cellOf(hero)]! > 0;
  return [
    label(`${LETTERS[hero.kind]} `, 'hero', true),
    ...meter(name, hero.health, hero.max),
    label((isUnderFire ? '!' : '').padEnd(5 - `${hero.health}`.length), 'danger', true),
    ...power(`${special.short} ${charge}`, 'special', hero.health > 0 && hero.recharge === 0),
    ...power(`Heal ${heals}`, 'heal', heals > 0),
    ...(raging > 0
      ? [' ', { ...button(`RAGE ${secondsLeft(raging)}`, 'rage'), role: 'fire' as const }]
      : power(`Rage ${rages}`, 'rage', rages > 0)),
    ...power(`Nuke ${Number(hasNuke)}`, 'nuke', hasNuke),
  ];
}
