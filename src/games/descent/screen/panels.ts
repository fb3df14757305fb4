import type { Dressing, Row } from '../../../engine/scene.ts';
import { triumphBanner } from '../../../engine/triumph.ts';
import { GAP, button, key, label } from '../../../engine/widgets.ts';
import { count } from '../../../strings/prose.ts';
import { NO_AREA } from '../content/areas.ts';
import { KINDS, isBeast, type KindId } from '../content/kinds.ts';
import { RELICS } from '../content/relics.ts';
import { payDue, usesLeft } from '../rules/queries/kit.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { KnownFloor, View } from '../rules/view.ts';
import { coachingOf } from '../text/coach.ts';
import { stairsText } from '../text/terms.ts';
import { FACES } from './beasts.ts';
import { inksOf } from './colours.ts';

function playerRows(view: View): Row[] {
  const { hearts, mostHearts, arrows, gems } = view;
  const life = [label('♥'.repeat(hearts), 'danger', true), label('·'.repeat(mostHearts - hearts), 'dim')];
  return [
    [
      label('Hearts ', 'dim'),
      ...life,
      GAP,
      label('Arrows ', 'dim'),
      label(arrows, arrows > 0 ? 'item' : 'danger', true),
    ],
    [
      label('Gems ', 'dim'),
      label(gems, 'treasure', true),
      GAP,
      label('Score ', 'dim'),
      label(scoreOf(view), 'text', true),
    ],
  ];
}

function kindRows({ kinds, left }: KnownFloor, kind: KindId, slot: number): Row[] {
  const { letter, sense, brief } = KINDS[kind];
  const isGone = left[slot] === 0;
  const [ink, aside] = isGone ? (['faint', 'faint'] as const) : ([inksOf(kinds)[slot]!, 'dim'] as const);
  const amount = isGone ? 'slain' : `${left[slot] ?? '?'} ${isBeast(kind) ? 'left' : 'here'}`;
  return [
    [label(`${FACES[kind]} ${kind} `, ink, true), { fill: '─' }, label(` ${amount}`, isGone ? aside : 'text', !isGone)],
    [label(`${letter} `, ink, true), label(`${sense.name}: ${brief[0]}`, aside)],
    [label(`  ${brief[1]}`, aside), GAP],
  ];
}

function buttonRows({ floor }: View): Row[] {
  return [
    [floor.isCleared ? button('Stairs', 'stairs') : button('Fire', 'fire'), GAP, button('Explore', 'explore')],
    [button('Look', 'look'), GAP, button('Bestiary', 'bestiary')],
  ];
}

function kitRows(view: View): Row[] {
  const { relics, floor } = view;
  const vows: Row[] = floor.vows.length > 0 ? [[label('Vows ', 'dim'), GAP, label(floor.vows.join(' '), 'magic')]] : [];
  if (relics.length === 0) return vows;
  const usable = relics.filter((relic) => RELICS[relic].use);
  const uses = usable.map((relic): Row => [
    label(RELICS[relic].name, 'item'),
    GAP,
    label(`${usesLeft(view, relic)} left`, 'dim'),
  ]);
  const others = relics
    .filter((relic) => !usable.includes(relic))
    .map((relic): Row => [label(RELICS[relic].name, 'dim')]);
  return [...vows, [button('Relics', 'relics'), GAP, label(relics.length, 'item', true)], ...uses, ...others];
}

/** It is cut where the panel ends, so the most useful comes first. */
function legendRows({ kinds }: KnownFloor): Row[] {
  const [letter, ink] = [KINDS[kinds[0]!].letter, inksOf(kinds)[0]!];
  return [
    [{ fill: '─' }],
    ...(kinds.some((kind) => KINDS[kind].reach !== NO_AREA) ? [key('? ', 'danger', 'may be in reach')] : []),
    key(`${letter}1`, ink, 'a clue, read here'),
    key(`${letter} `, ink, 'a clue covers it'),
    key(`${letter} `, 'dim', 'not yet ruled out'),
    key('ok', 'good', 'clear to walk'),
    key('◆ ', 'treasure', 'gems'),
  ];
}

/** Always two rows, so that the chart does not jump between one piece of advice and the next. */
function coachRows(view: View): Row[] {
  return coachingOf(view)?.map((text): Row => [label(text, 'magic'), GAP]) ?? [];
}

/** From the shot that clears a floor until the next step. */
function bannerRows(view: View): Row[] {
  const { floor, outcome } = view;
  const isJustCleared = outcome === 'playing' && floor.isCleared && floor.lastShot?.result === 'kill';
  if (!isJustCleared) return [];
  const pay = label(`+${count(payDue(view), 'gem')}`, 'treasure');
  return triumphBanner({
    what: `Floor ${floor.depth} is cleared.`,
    earned: [floor.mistakes === 0 ? [label('Flawless: ', 'good'), pay] : [pay]],
    next: stairsText(view),
  });
}

export function panelsOf(view: View): Dressing['panels'] {
  const { floor } = view;
  return {
    side: [
      ...playerRows(view),
      ...floor.kinds.flatMap((kind, slot) => kindRows(floor, kind, slot)),
      ...buttonRows(view),
    ],
    notes: [...kitRows(view), ...legendRows(floor)],
    bottom: coachRows(view),
    banner: bannerRows(view),
  };
}
