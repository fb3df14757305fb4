import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing, Look, Role, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, key, label, layers, stat } from '../../../engine/widgets.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { capital } from '../../../strings/prose.ts';
import { GEMS, ITEMS, gemCount } from '../content/presets.ts';
import { monsterAt } from '../rules/apply.ts';
import { beside, exitNames, isTunnel, kindOf, opens, positionOf, reverse, treasureAt } from '../rules/queries/maze.ts';
import type { Place, PlayEvent } from '../rules/state.ts';
import { amountOf, here, scoreOf, type View } from '../rules/view.ts';
import { labelOf } from '../setup.ts';
import { ending } from '../text/ending.ts';
import { coaching } from '../text/lessons.ts';
import { itemCount, narrate, opening, soundsOf } from '../text/narration.ts';
import { art } from './art.ts';

const INITIALS = DIRECTIONS.map(([initial]) => initial);

function placeLook(view: View, cell: number, place: Omit<Place, 'slain'>, tone: string): Look {
  const { exits, smell, monster, arrows, treasure } = place;
  const kind = kindOf(exits);
  const ways = INITIALS.flatMap((initial, direction) => {
    if (!opens(exits, direction)) return [];
    const wraps = beside({ ...view.options, wrapped: false }, cell, direction) < 0;
    return layers(`${kind === 'cave' ? 'door' : 'way'}-${initial}${tone}`, wraps && `wrap-${initial}`);
  });
  const best = GEMS.find((gem) => treasure[gem] > 0);
  return layers(
    smell !== 'none' && `${kind}-${smell}`,
    (isTunnel(exits) ? `bend-${exits}` : 'room') + tone,
    ...ways,
    arrows > 0 && `arrows=${arrows}`,
    best && `gems:${best}=${gemCount(treasure)}`,
    monster !== 'none' && monster,
  );
}

function revealedLook(view: View, revealed: NonNullable<View['revealed']>, cell: number): Look {
  const { dungeon } = revealed;
  const exits = dungeon.exits[cell]!;
  if (exits === 0) return '';
  const seen = view.places[cell];
  const place = seen ?? { exits, smell: 'none', arrows: dungeon.arrows[cell]!, treasure: treasureAt(dungeon, cell) };
  const look = placeLook(view, cell, { ...place, monster: monsterAt(revealed, cell) }, seen ? '' : ':faint');
  return layers(look, cell === dungeon.start && 'way-in', cell === dungeon.end && 'way-out');
}

function look(view: View, cell: number): Look {
  if (view.revealed) return revealedLook(view, view.revealed, cell);
  const place = view.places[cell];
  if (place) return placeLook(view, cell, place, cell === view.at ? ':hero' : '');
  let stubs = '';
  for (let direction = 0; direction < 4; direction++) {
    const next = view.places[beside(view.options, cell, direction)];
    if (next && opens(next.exits, reverse(direction))) stubs += `stub-${INITIALS[direction]}|`;
  }
  return stubs && stubs + (cell === view.daylight ? 'daylight' : 'unknown');
}

function playerRows(view: View): Row[] {
  const { health, quiver, haul, slain, options } = view;
  const tone: Role = health === 'healthy' ? 'good' : health === 'wounded' ? 'warn' : 'danger';
  const gems = GEMS.map((gem) =>
    label(` ${gem[0]!.toUpperCase()}${haul[gem]}`, haul[gem] > 0 ? gem : 'faint', haul[gem] > 0),
  );
  return [
    stat('Health', health, tone),
    [
      label('Arrows', 'dim'),
      GAP,
      label(`${'»'.repeat(Math.min(quiver, 10))} ${quiver}`, quiver > 1 ? 'item' : 'danger', true),
    ],
    [label('Gems', 'dim'), GAP, ...gems],
    stat('Slain', `${slain} of ${options.difficulty}`),
    stat('Score', scoreOf(view), 'treasure'),
  ];
}

function placeRows(view: View): Row[] {
  const place = here(view);
  const { row, col } = positionOf(view.options, view.at);
  const things = ITEMS.filter((item) => amountOf(place, item) > 0).map((item) =>
    label(itemCount(item, amountOf(place, item)), item === 'arrow' ? 'item' : item),
  );
  if (place.monster !== 'none') {
    const isDead = place.monster === 'dead';
    // Beside another thing there is room for one word only.
    const name = things.length < 3 ? `${place.monster} monster` : isDead ? 'carcass' : 'monster';
    things.unshift(label(name, isDead ? 'dim' : 'monster'));
  }
  const contents: Row[] = [[], [], []];
  // Two to a row fit, so the panel below stays where it is.
  things.forEach((thing, at) => {
    const line = contents[things.length > 3 ? at >> 1 : at]!;
    line.push(...(line.length > 0 ? [GAP] : []), thing);
  });
  return [
    heading(`${capital(kindOf(place.exits))} ${row},${col}`),
    stat(
      'Smell',
      place.smell === 'strong' ? 'STRONG' : place.smell,
      { none: 'dim', faint: 'smell', strong: 'danger' }[place.smell] as Role,
    ),
    stat(
      'Exits',
      exitNames(place.exits)
        .map((exit) => exit[0]!.toUpperCase())
        .join(' '),
    ),
    ...(things.length > 0 ? contents : [[label('Nothing lies here.', 'faint')], [], []]),
  ];
}

const BUTTONS: Row[] = [
  [button('Fire', 'fire'), GAP, button('Take all', 'take-all')],
  [button('Explore', 'explore'), GAP, button('Hint', 'hint')],
];

const LEGEND: Row[] = [
  [],
  key('░', 'fog', 'faint: 2 steps off'),
  key('▓', 'fog', 'strong: stop, think'),
  [...key('»', 'item', 'arrows  '), ...key('♦', 'ruby', 'gems')],
  key('?', 'dim', 'not yet visited'),
  key('▶', 'accent', 'wraps round the edge'),
];

function dress(view: View): Dressing {
  const { row, col } = positionOf(view.options, view.at);
  const { options, fair, lastShot, health } = view;
  const actors: Record<string, Actor> = { hero: [col, row, health === 'dead' ? 'grave' : 'hero'] };
  if (lastShot === 'wound' || lastShot === 'kill') actors.growl = [col, row, 'growl', 1];
  return {
    title: labelOf(options) + (fair || options.luck || options.tutorial ? '' : ', needs luck'),
    focus: [col, row],
    actors,
    panels: {
      top: options.tutorial ? coaching(view) : [],
      side: [...playerRows(view), ...placeRows(view), ...BUTTONS],
      notes: options.wrapped ? LEGEND : LEGEND.slice(0, -1),
    },
    music: view.outcome === 'playing' ? 'play-music' : '',
  };
}

export const scenery: Scenery<View, PlayEvent> = {
  art,
  board: ({ options }) => ({
    place: 'dungeon',
    tileset: 'caves',
    width: options.cols,
    height: options.rows,
    backdrop: 'dark',
  }),
  look,
  changed: (view) => (view.revealed ? 'all' : new Set(view.changed)),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
