// Nothing is cut off or covered at 80x24.
import { jest } from '@jest/globals';
import { CHAMPIONS } from '../../../src/games/legends/content/champions.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { waresOf } from '../../../src/games/legends/text/wares.ts';
import { Conversation } from '../../../src/text/conversation.ts';
import { playing } from '../../support/screen.ts';
import { ambush, draw, gameOf, play } from './fixtures.ts';

const open = (stage?: (state: State) => unknown) => playing<State>(legends, { stage });
const heard = (stage: (state: State) => unknown, line: string) =>
  new Conversation(open(stage).app.session!, legends.words, false).hear(line).lines.join('\n');

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

describe('the log leaves the foot of the map in sight', () => {
  const ruleOf = (lines: string[]) => lines.findIndex((line) => line.includes('┴'));

  test('when the party leaves a market after outfitting, and has told of every hero', () => {
    const screen = open((state) => [draw(state, 'X.MC OOOO OOOO OOOO'), (state.known.respite = true)]).press('m', 'o');
    expect(screen.text).toMatch(/Hedda buys[^]*Ysolde buys[^]*Aldith buys[^]*pays\s+\d+\s+gold/);
    expect(ruleOf(screen.press('right').lines)).toBe(18);
  });

  test('after a lair that brings levels, skills, potions and a reward, all of which text tells', () => {
    const stage = (state: State) => {
      draw(state, 'X.MC OOOO OOOO OOOO');
      state.known.at = 1;
      state.known.party.forEach((hero) => Object.assign(hero, { level: 2, experience: 19 }));
      ambush(state, { health: 1 }, 'lair').splice(1);
    };
    const screen = open(stage).press('enter');
    jest.advanceTimersByTime(2500);
    expect(ruleOf(screen.lines)).toBe(18);
    expect(heard(stage, 'attack')).toMatch(/slays[^]*is won![^]*reach level 3![^]*Found: [^]*A reward waits: /);
  });

  test('in a new land, and still names the next champion and its mechanic', () => {
    const screen = open((state) => {
      draw(state, 'XCMM OOOO OOOO OOOO');
      state.known.at = 1;
      ambush(state, { health: 1, champion: true }, 'champion').splice(1);
    }).press('enter');
    jest.advanceTimersByTime(2500);
    const { name, mechanic } = CHAMPIONS[(screen.run.state as State).known.land.legend.id];
    expect(screen.lines.slice(19, 21).map((line) => line.trim())).toEqual([expect.stringContaining(name), mechanic]);
  });
});

test('an encounter that changes every hero is told whole', () => {
  const screen = open((state) => {
    draw(state, 'X.MC OOOO OOOO OOOO');
    state.known.land.encounters = [{ cell: 1, id: 'stones' }];
  }).press('right');
  jest.advanceTimersByTime(1000);
  expect(screen.press('1').text).toMatch(/Dance till dawn\.[^]*Hedda: [^]*Ysolde: [^]*Aldith: /);
});

describe('a battle', () => {
  const among = (...names: string[]) =>
    open((state) => {
      const [foe] = ambush(state, { move: 'breath', damage: 300 });
      state.known.party.forEach((hero) => (hero.level = 9));
      state.known.battle!.foes = names.map((name) => ({ ...foe!, name }));
    });
  const side = (lines: string[]) => lines.map((line) => line.slice(57)).join('\n');

  test("cuts no built-in monster's or champion's name in its panel", () => {
    const names = [...gameOf().known.catalogue.monsters, ...Object.values(CHAMPIONS)].map(({ name }) => name);
    const long = names.filter((name) => name.length > 12);
    while (long.length > 0) {
      const met = long.splice(0, 4);
      const panel = side(among(...met).lines);
      for (const name of met) expect(panel).toContain(name.split(' ').at(-1));
    }
  });

  test('shortens a name only where it still tells the monsters apart', () => {
    const { lines } = among('Scarecrow Shade', 'Graveyard Shade', 'Mother Carapace', 'Newt');
    expect(side(lines)).toMatch(/Scarecrow Shade\s+0 +0%\s+Graveyard Shade\s+0 +0%\s+Carapace +0 +0%/);
    expect(lines[1]).toMatch(/ Carapace +Newt /);
  });

  test('of four monsters says whom each will hit', () => {
    expect(among('A', 'B', 'C', 'D').text.match(/Scorch\d{3}▸all/g)).toHaveLength(4);
  });

  test("gives the last champion's health to the point", () => {
    expect(open((state) => ambush(state, { health: 14_116, fullHealth: 14_116 })).text).toContain('▇ 14116');
  });
});

test('text gives the whole account of outfitting', () => {
  const state = gameOf();
  const events = play(state, 'outfit');
  const told = legends.words.after(state.known, legends.scenery.narrate(events, state.known), events);
  expect(told.join()).toContain('Hedda buys and puts on Boar Spear');
});

test("a hero's sheet runs a long list on to another row", () => {
  const names: string[] = [];
  const screen = open(({ known }) => {
    const spells = waresOf(known, 'spell').slice(-4);
    known.party[0]!.spells = spells.map((spell) => known.catalogue.items.indexOf(spell));
    names.push(...spells.map(({ name }) => name));
  }).press('i');
  expect(names.filter((name) => screen.text.includes(name))).toHaveLength(4);
});
