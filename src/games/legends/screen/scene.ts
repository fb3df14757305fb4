import type { Scenery } from '../../../engine/game.ts';
import type { Board, Dressing, Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { REALMS, type Realm } from '../content/realms.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { positionOf, realmOf } from '../rules/queries/land.ts';
import type { Tile, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { art } from './art.ts';
import { foeCard, heroCard } from './cards.ts';
import { battleNotes, battlePanel, goalRow, travelNotes, travelPanel } from './panels.ts';
import { soundsOf } from './sounds.ts';

/** Thickets, deep water and lava. */
const BARRIERS: Readonly<Record<Realm['ground'], Role>> = { downs: 'fog', fens: 'water', crags: 'fire' };

function board({ battle, land, party }: View): Board {
  return battle
    ? { place: 'battle', tileset: 'arena', width: party.length, height: 2 }
    : { place: `land ${land.realm}`, tileset: 'lands', width: land.size, height: land.size };
}

/** One of the two pictures of open ground, in a pattern that shows no stripes. It takes no dice, so it never changes. */
const groundVariant = (row: number, col: number): number => ((row * 3 + col * 5) % 7) % 2;

function tileLook(view: View, cell: number): Look {
  const { ground } = realmOf(view);
  const { row, col } = positionOf(view, cell);
  const looks: Record<Tile, Look> = {
    wilds: `${ground}-${groundVariant(row, col)}`,
    blocked: `blocked:${BARRIERS[ground]}|O`,
    market: 'market|M',
    lair: 'lair|L',
    champion: 'champion|C',
  };
  // A faint chequer makes the tiles of open ground easy to count.
  const isShaded = (row + col) % 2 === 0;
  return layers(isShaded && 'shade', looks[view.land.tiles[cell]!]);
}

/** A battle is a board too: a row of the monsters' cards over a row of the heroes'. */
function look(view: View, cell: number): Look {
  const { battle, party } = view;
  if (!battle) return tileLook(view, cell);
  const foe = battle.foes[cell];
  return foe ? foeCard(view, foe) : heroCard(view, battle, party[cell - party.length]!);
}

function dress(view: View): Dressing {
  const { battle, land } = view;
  const { row, col } = positionOf(view, view.at);
  const title = `${realmOf(view).name}, land ${land.realm + 1} of ${REALMS.length}`;
  const music = view.outcome === 'playing' ? 'legends-music' : '';
  const top = [goalRow(view)];
  if (battle)
    return {
      title,
      music,
      focus: [battle.turn, 0],
      panels: { top, side: battlePanel(view, battle), notes: battleNotes(battle) },
    };
  return {
    title,
    music,
    focus: [col, row],
    actors: { party: [col, row, 'party'] },
    panels: { top, side: travelPanel(view), notes: travelNotes(view) },
  };
}

export const scenery: Scenery<View, LegendsEvent> = {
  art,
  board,
  look,
  // A land changes only by a battle, and comes back from one as a new board.
  changed: ({ battle }) => (battle ? 'all' : []),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
