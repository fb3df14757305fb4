import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Values } from '../../../src/engine/setup.ts';
import { CHAMPIONS, type ChampionId } from '../../../src/games/legends/content/champions.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { beginBattle } from '../../../src/games/legends/rules/battle.ts';
import type { LegendsEvent } from '../../../src/games/legends/rules/events.ts';
import { summon } from '../../../src/games/legends/rules/monsters.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import type { Foe, Site, Tile } from '../../../src/games/legends/rules/view.ts';
import { scratch, startOf } from '../../support/host.ts';

const TILES: Record<string, Tile> = { '.': 'wilds', O: 'blocked', M: 'market', X: 'market', L: 'lair', C: 'champion' };

/** It has everything, at the list price. */
const STORE = { kind: 'general', town: 'Oatwick', price: 100, stocked: 100, lot: 0 } as const;

/** A folder that holds these files. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Puts the party, which stands on a market at X, into a land drawn as rows parted by spaces. */
export function draw({ known }: State, picture: string): void {
  const marks = [...picture.replaceAll(' ', '')];
  known.land.size = Math.sqrt(marks.length);
  known.land.tiles = marks.map((mark) => TILES[mark]!);
  known.land.terrain = marks.map((mark) => (mark === 'O' ? 'wood' : 'meadow'));
  known.land.markets = known.land.tiles.flatMap((tile, cell) => (tile === 'market' ? [{ cell, ...STORE }] : []));
  known.land.encounters = [];
  known.at = known.cameFrom = marks.indexOf('X');
}

export function gameOf(values: Values = {}, picture = 'X.LO M..O O... O.MC'): State {
  const state = legends.rules.start(startOf(legends, values), () => {});
  draw(state, picture);
  return state;
}

/** Starts a battle with level 1 dragons that never dodge and mean to bite the first hero, changed as asked. */
export function ambush(state: State, changes: Partial<Foe> = {}, site: Site = 'wilds'): Foe[] {
  const foes = state.known.party.map((_, at) => ({
    ...summon({ name: `Newt ${'ABC'[at]}`, kind: 'dragon', level: 1, damage: 100, defense: 0, dodge: 0 }, 1, 1),
    damage: 20,
    ...changes,
  }));
  state.known.battle = {
    site,
    ambush: site === 'wilds' ? 'band' : null,
    prize: site !== 'wilds',
    round: 1,
    turn: 0,
    foes,
  };
  // With no agility nobody dodges, and every number is exact.
  for (const hero of state.known.party) hero.agility = 0;
  return foes;
}

/** Starts the battle with a champion by the rules, with nobody able to dodge. */
export function challenge(state: State, id: ChampionId): { champion: Foe; guards: Foe[] } {
  const { name, epithet } = CHAMPIONS[id];
  state.known.land.legend = { id, name, epithet };
  beginBattle(state, 'champion');
  const { foes } = state.known.battle!;
  for (const foe of foes) foe.dodge = 0;
  for (const hero of state.known.party) hero.agility = 0;
  return { champion: foes.find(({ champion }) => champion)!, guards: foes.filter(({ champion }) => !champion) };
}

export function play(state: State, ...commands: string[]): LegendsEvent[] {
  return commands.flatMap((command) => {
    const verdict = legends.rules.apply(state, command);
    if (!verdict.ok) throw new Error(`"${command}" was refused: ${verdict.error}`);
    return verdict.events;
  });
}

export function refusal(state: State, command: string): string {
  const verdict = legends.rules.apply(state, command);
  return verdict.ok ? 'accepted' : verdict.code;
}
