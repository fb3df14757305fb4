import { cellAt } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import { triumphLine } from '../../../engine/triumph.ts';
import { capital, count, listed } from '../../../strings/prose.ts';
import { LAST_DEPTH } from '../content/floors.ts';
import { KINDS, type KindId } from '../content/kinds.ts';
import { RELICS } from '../content/relics.ts';
import { VOWS } from '../content/vows.ts';
import type { DescentEvent, GemSource, Spot } from '../rules/events.ts';
import { forecastOf } from '../rules/queries/forecast.ts';
import { nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { postMortemOf } from './post-mortem.ts';
import { census, floorName, foilText, oneOf, stairsText } from './terms.ts';

type Of<Type> = DescentEvent & { type: Type };

/** What each kind does to whoever comes too near, and how it dies. */
const DEEDS: Readonly<Record<KindId, [harm: string, end?: string]>> = {
  monster: ['mauls you', 'howls and falls'],
  pit: ['opens under your feet'],
  grabber: ['seizes you', 'goes limp'],
  shellback: ['snaps shut on you', 'cracks open'],
  gazer: ['freezes you with a look', 'shuts its eye'],
  hoarder: ['bites the hand that reaches', 'spills its hoard'],
  dodger: ['springs at you', 'never saw it coming'],
  twin: ['stabs you', 'falls silent'],
  fumer: ['chokes you', 'gutters out, and its smoke lifts'],
  wailer: ['splits your ears', 'breaks off its wail'],
  vent: ['scalds you'],
  hydra: ['bites you three times', 'loses its last head'],
  colossus: ['brings its fist down on you', 'topples'],
  queen: ['stings you', 'drops from her comb'],
};

const placeOf = ({ floor: { maze } }: View, { row, col }: Spot): string => nameOf(maze, cellAt(maze, row, col));

export function arrival(view: View): Line[] {
  const { floor } = view;
  const vows = floor.vows.length > 0 ? ` You are under ${listed(floor.vows)}.` : '';
  return [[`Floor ${floor.depth}, ${floorName(floor.depth, floor.way)}: ${census(floor)}.${vows}`, 'title']];
}

export function opening(view: View): Line[] {
  const floors = view.options.practice ? 'this floor' : `each of ${LAST_DEPTH} floors`;
  return [[`Find and shoot every beast on ${floors}. You never need to guess.`], ...arrival(view)];
}

function lessonLines(view: View): Line[] {
  const postMortem = postMortemOf(view);
  return postMortem ? [[postMortem.text, 'warn']] : [];
}

function hurtLines({ culprits, hearts }: Of<'hurt'>, view: View): Line[] {
  const blows = culprits.map(
    (culprit) => `${oneOf(culprit.kind)} in ${placeOf(view, culprit)} ${DEEDS[culprit.kind][0]}`,
  );
  const cost =
    hearts === 0 ? ' Your rope holds.' : view.outcome === 'playing' ? ' You lose a heart, and stagger back.' : '';
  return [[`${capital(listed(blows))}!${cost}`, 'danger']];
}

function shotLines({ result }: Of<'shot'>, view: View): Line[] {
  const { lastShot, maze, wounds } = view.floor;
  if (result === 'kill') return [];
  const forecast = forecastOf(view, lastShot!, lastShot!.turn);
  if (forecast.is === 'wall') return [['The arrow breaks on a wall.', 'warn']];
  const place = nameOf(maze, forecast.cave);
  if (result === 'wound' && 'kind' in forecast) {
    const more = count(KINDS[forecast.kind].death!.hits - wounds[forecast.cave]!.length, 'more hit');
    return [[`A hit! The ${forecast.kind} in ${place} needs ${more}.`, 'good']];
  }
  if (forecast.is === 'foiled')
    return [[`Nothing stirs in ${place}: ${foilText(forecast.kind, forecast.foil)}.`, 'warn']];
  return [[`The arrow comes down in ${place}, and nothing stirs.`, 'warn']];
}

function gemLine(amount: number, from: GemSource, { floor }: View): Line {
  const gems = count(amount, 'gem');
  if (from === 'heap' || from === 'hoard') return [`You gather ${gems}.`, 'treasure'];
  if (from === 'trove') return [`A trove! You gather ${gems}.`, 'treasure'];
  if (from !== 'floor') return [`${RELICS[from].name}: ${gems}.`, 'treasure'];
  return [
    floor.mistakes > 0 ? `After a mistake the floor pays a quarter: ${gems}.` : `The floor pays ${gems}.`,
    'treasure',
  ];
}

function clearedLines(view: View): Line[] {
  const chests = view.floor.chests.map((chest) => nameOf(view.floor.maze, chest));
  const trove: Line[] =
    chests.length > 0 ? [[`Chests gleam in ${listed(chests)}. One is a trove, and one is bait.`, 'treasure']] : [];
  return [triumphLine({ what: `Every beast is dead. ${stairsText(view)}` }), ...trove];
}

function linesOf(event: DescentEvent, view: View): Line[] {
  switch (event.type) {
    case 'hurt':
      return hurtLines(event, view);
    case 'shot':
      return shotLines(event, view);
    case 'strained':
      return [['Your quiver is empty, and the shot costs a heart.', 'danger']];
    case 'slain':
      return [[`The ${event.kind} in ${placeOf(view, event)} ${DEEDS[event.kind][1]}.`, 'good']];
    case 'gems':
      return [gemLine(event.amount, event.from, view)];
    case 'arrows':
      return [[`${RELICS[event.from].name}: ${count(event.amount, 'arrow')}.`, 'item']];
    case 'mended':
      return [['Your salve mends a heart.', 'good']];
    case 'shown': {
      const sights = event.caves.map((cave) => `${cave.kind ? oneOf(cave.kind) : 'nothing'} in ${placeOf(view, cave)}`);
      return [[`${RELICS[event.by].name}: ${listed(sights)}.`, 'magic']];
    }
    case 'cleared':
      return clearedLines(view);
    case 'bought':
      return [[`${RELICS[event.relic].name}, for ${count(event.price, 'gem')}. ${RELICS[event.relic].text}`, 'magic']];
    case 'vowed':
      return [[`You vow ${event.vow}. ${VOWS[event.vow].text}`, 'magic']];
    case 'renounced':
      return [[`You renounce ${event.vow}.`]];
    case 'descended':
      return arrival(view);
    case 'won':
      return [
        triumphLine({
          what: view.options.practice
            ? 'The floor is yours.'
            : 'The last stair ends in daylight, on the far side of the mountain.',
        }),
      ];
    case 'died':
      return [['Your torch goes out.', 'danger']];
    case 'moved':
    case 'marked':
      return [];
  }
}

export function narrate(events: readonly DescentEvent[], view: View): Line[] {
  const erred = events.some((event) => event.type === 'hurt' || (event.type === 'shot' && event.result === 'miss'));
  // The lesson comes last, where no later line pushes it out of sight.
  return [...events.flatMap((event) => linesOf(event, view)), ...(erred ? lessonLines(view) : [])];
}

export function markedLines(events: readonly DescentEvent[], view: View): Line[] {
  return events.flatMap((event): Line[] => {
    if (event.type !== 'marked') return [];
    const places = listed(event.caves.map((cave) => placeOf(view, cave)));
    return [[event.mark === 'none' ? `Rubbed out: ${places}.` : `Marked ${event.mark.replace('-', ' ')}: ${places}.`]];
  });
}
