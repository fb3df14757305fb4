import { Playthrough } from '../../../src/engine/playthrough.ts';
import type { Memory } from '../../../src/games/crawl/bot/memory.ts';
import { BREEDS, BREED_IDS, type BreedId } from '../../../src/games/crawl/content/breeds.ts';
import { slotOf, type ItemId } from '../../../src/games/crawl/content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, type TerrainId } from '../../../src/games/crawl/content/terrain.ts';
import { openingState } from '../../../src/games/crawl/generate/opening.ts';
import { crawl } from '../../../src/games/crawl/index.ts';
import { HUNT_TURNS } from '../../../src/games/crawl/rules/alertness.ts';
import { spawn } from '../../../src/games/crawl/rules/creatures.ts';
import type { CrawlEvent } from '../../../src/games/crawl/rules/events.ts';
import type { Level, State } from '../../../src/games/crawl/rules/state.ts';
import type { Hero, Monster, View, Ware } from '../../../src/games/crawl/rules/view.ts';
import { chartRows } from '../../../src/games/crawl/text/map.ts';
import { readMove } from '../../../src/grid/directions.ts';
import { restored } from '../../support/host.ts';

export interface Staging {
  name?: string;
  gear?: ItemId[];
  pack?: ItemId[];
  hero?: Partial<Hero>;
  /** For every monster. They start out hunting unless this says otherwise. */
  monsters?: Partial<Monster>;
  /** What the digits 1 to 7 in the picture stand for. */
  items?: ItemId[];
  /** What the letters in the picture stand for, where that is not the first breed with the letter. */
  breeds?: Record<string, BreedId>;
  wares?: Ware[];
  /** The ground under every monster. */
  under?: TerrainId;
}

/** A level drawn as the text map draws it, with a wall put round it. */
export class Room {
  readonly state: State;
  private readonly game: Playthrough<State, View, CrawlEvent, Memory>;

  constructor(picture: string | string[], staging: Staging = {}) {
    const { name = 'Tester', gear = [], pack = [], items = [], under = 'floor' } = staging;
    const inner = [picture].flat().map((row) => `#${row}#`);
    const width = inner[0]!.length;
    const marks = [...['#'.repeat(width), ...inner, '#'.repeat(width)].join('')];
    const entry = marks.indexOf('@');
    const height = inner.length + 2;
    const contents = { items: {}, monsters: [], fires: [], exits: [], wares: staging.wares ?? [], famous: [] };
    const level: Level = { width, height, terrain: [], ...contents, entry, born: 0 };
    const breeds: Record<string, BreedId> = { M: 'monster', ...staging.breeds };
    marks.forEach((mark, cell) => {
      const breed = breeds[mark] ?? BREED_IDS.find((id) => BREEDS[id].letter === mark);
      const terrain = breed ? under : (TERRAIN_IDS.find((id) => TERRAINS[id].mark === mark) ?? 'floor');
      level.terrain.push(CODE[terrain]);
      if (breed) spawn(level, breed, cell, { alert: HUNT_TURNS, ...structuredClone(staging.monsters) });
      if (terrain === 'stairs') level.exits.push({ at: cell, theme: level.exits.length === 0 ? 'roots' : 'ossuary' });
      if (/[1-7]/.test(mark)) level.items[cell] = items[Number(mark) - 1]!;
      if (terrain === 'fire') level.fires.push({ at: cell, turns: 3 });
    });
    this.state = openingState({ seed: 'room', name, options: { kit: 'wanderer', rank: 1 } }, level);
    Object.assign(this.hero, structuredClone(staging.hero));
    for (const item of gear) this.hero.gear[slotOf(item)!] = item;
    this.hero.pack = [...new Set(pack)].map((item, at) => ({
      item,
      slot: at + 1,
      count: pack.filter((other) => other === item).length,
    }));
    this.game = new Playthrough(crawl, { step: 0, state: this.state });
  }

  get memory() {
    return this.game.memory;
  }

  get view() {
    return this.state.known;
  }

  get hero() {
    return this.view.hero;
  }

  get monsters() {
    return this.state.level.monsters;
  }

  get healths() {
    return this.monsters.map(({ health }) => health);
  }

  /** The true level without its outer wall, rows joined by slashes. */
  get picture(): string {
    const { level } = this.state;
    const rows = chartRows({
      ...this.view,
      chart: { ...this.view.chart, ...level },
      foes: level.monsters,
      recalled: [],
    });
    return rows
      .slice(1, -1)
      .map((row) => row.slice(1, -1))
      .join('/');
  }

  /** Plays commands, or directions by their initials, and gives all that happened. */
  play(...commands: string[]): CrawlEvent[] {
    const events = commands.flatMap((command) => {
      const verdict = this.game.play(readMove(command) ?? command);
      if (!verdict.ok) throw new Error(`"${command}" was refused: ${verdict.error}`);
      return verdict.events;
    });
    restored(crawl, this.state);
    return events;
  }

  wait(turns: number): CrawlEvent[] {
    return this.play(...Array<string>(turns).fill('wait'));
  }

  refusal(command: string): string | undefined {
    const verdict = this.game.play(readMove(command) ?? command);
    return verdict.ok ? undefined : verdict.code;
  }
}

export const ARROWS = { pouch: { key: 0, arrows: 3, gold: 0 } };
export const STOUT = { health: 500, fullHealth: 500 };
