// Blows in the arena, and the posters of a won battle, a level, a champion's fall and the end.
import type { Actor, Beat, Board, Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import type { ChampionId } from '../content/champions.ts';
import { ELEMENTS } from '../content/elements.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { Battle, Moment, Site, View } from '../rules/view.ts';
import { faintedLook, groundOf, placed } from './cards.ts';
import { POSTER } from './pictures/shared.ts';

/** One tile, as large as will fit. */
export const STAGE: Board = { place: 'the end', tileset: 'posters', width: 1, height: 1 };

/** A row of the smallest poster, as a share of its height. */
const ROW = 1 / POSTER.height;
const FLASH_MS = 70;
const GLINTS: readonly Role[] = ['amber', 'bone'];

function blows(events: readonly LegendsEvent[], { party }: View, { foes }: Battle): Beat[] {
  const cast = events.find((event) => event.type === 'cast');
  const strikes = cast ? [`burst:${ELEMENTS[cast.element].role}`, 'burst'] : ['cut', 'cut:danger'];
  const flashes = <T extends { struck: number | null }>(fighters: readonly T[], looks: Look[]): Beat[] => {
    const hit = fighters.filter(({ struck }) => struck);
    if (hit.length === 0) return [];
    return looks.map((look) => ({ ms: FLASH_MS, actors: hit.map((one) => placed(fighters, one, look)) }));
  };
  return [...flashes(foes, strikes), ...flashes(party, ['hero-cut:hero', 'hero-cut'])];
}

/** Where each hero stands, as a share of the width, round a middle. */
const columnsOf = ({ party }: View, middle: number, gap: number): number[] =>
  party.map((_, at) => middle + (at - (party.length - 1) / 2) * gap);

const backdrop = (site: Site): Actor => [0, 0, `sky|${site}`];
const ground = (view: View): Actor => [0, 0, groundOf(view)];

/** The heroes leap by turns. Those who have risen a level stand in a beam. */
function cheering(view: View, { rises }: Moment, middle: number, beat: number): Actor[] {
  return columnsOf(view, middle, 5 / 24).map((x, at): Actor => {
    const hero = view.party[at]!;
    const hasRisen = rises.some((rise) => rise.hero === hero.name);
    const light = hasRisen ? `beam:${beat % 2 ? 'slate' : 'verdigris'}` : '';
    return [x, (at + beat) % 2 ? -ROW : 0, layers(light, `sparks:${GLINTS[beat % 2]}`, hero.class)];
  });
}

function celebration(view: View, moment: Moment): Beat[] {
  const level = Math.max(0, ...moment.rises.map((rise) => rise.level));
  const words = level > 0 ? `words:good=L E V E L   ${level}` : 'words=The battle is won!';
  return Array.from({ length: level > 0 ? 6 : 3 }, (_, beat) => ({
    ms: 200,
    poster: [
      backdrop(moment.victory?.site ?? 'wilds'),
      ...cheering(view, moment, 0.5, beat),
      ground(view),
      [0, 0, words],
    ],
  }));
}

/** It flashes, turns to stone and sinks into the ground. */
function championsFall(view: View, moment: Moment, id: ChampionId): Beat[] {
  const flashing = [id, `${id}-shape:bone`, id, `${id}-shape:bone`].map((look): Actor => [0.78, 0, look]);
  const sinking = [0, 1, 2, 4, 6].map((rows): Actor => [0.78, rows * ROW, `${id}-shape:dust`]);
  return [...flashing, ...sinking].map((champion, beat) => ({
    ms: beat < flashing.length ? 130 : 230,
    poster: [
      backdrop('champion'),
      champion,
      ...cheering(view, moment, 0.3, beat < flashing.length ? 0 : beat),
      [0, 0, 'ground:rim'],
    ],
  }));
}

/** The party against the dawn, with the sun so many rows short of its height. */
export function sunrise(view: View, short = 0): Actor[] {
  const heroes = columnsOf(view, 0.5, 5 / 24).map((x, at): Actor => [x, 0, view.party[at]!.class]);
  return [
    [0, 0, `sky:${short > 4 ? 'lapis' : 'hide'}|dawn`],
    [0.5, short * ROW, 'sun'],
    [0, 0, 'hills'],
    ...heroes,
    [0, 0, 'ground'],
  ];
}

/** The first beat leaves the last blow in sight. */
function nightfall(view: View): Beat[] {
  const site = view.battle?.site ?? 'wilds';
  const fallen = columnsOf(view, site === 'champion' ? 0.3 : 0.5, 3 / 16).map((x, at): Actor => [
    x,
    0,
    faintedLook(view.party[at]!),
  ]);
  const victor: Actor[] = site === 'champion' ? [[0.78, 0, view.land.legend.id]] : [];
  const dusk = (['blood', 'peril', 'amethyst', 'lapis'] as const).map((sky): Beat => ({
    ms: 400,
    poster: [[0, 0, `sky:${sky}|${site}:shadow`], ...victor, ...fallen, [0, 0, 'ground:rock']],
  }));
  return [{ ms: 700 }, ...dusk];
}

export function animate(events: readonly LegendsEvent[], view: View): Beat[] {
  const { battle, moment, outcome } = view;
  if (outcome === 'lost') return nightfall(view);
  if (battle) return events.some(({ type }) => type === 'battle') ? [] : blows(events, view, battle);
  if (!moment) return [];
  const freed = events.find((event) => event.type === 'freed');
  if (!freed) return celebration(view, moment);
  const dawn =
    outcome === 'won' ? [6, 5, 4, 3, 2, 1, 0, 0].map((short) => ({ ms: 280, poster: sunrise(view, short) })) : [];
  return [...championsFall(view, moment, freed.champion), ...dawn];
}
