import { jest } from '@jest/globals';
import { PACK_SIZE } from '../../../src/games/legends/content/heroes.ts';
import { legends } from '../../../src/games/legends/index.ts';
import type { LegendsEvent } from '../../../src/games/legends/rules/events.ts';
import { marketHere } from '../../../src/games/legends/rules/queries/markets.ts';
import { championOf } from '../../../src/games/legends/rules/queries/monsters.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { FILLS } from '../../../src/games/legends/screen/pictures/shared.ts';
import { narrate } from '../../../src/games/legends/text/narration.ts';
import { marketLines } from '../../../src/games/legends/text/wares.ts';
import { begin } from '../../../src/host/launch.ts';
import { THEMES } from '../../../src/host/settings-schema.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import { SetupScreen } from '../../../src/screens/setup.ts';
import { widthOf } from '../../../src/strings/width.ts';
import { Conversation } from '../../../src/text/conversation.ts';
import { hostOf, scratch, startOf } from '../../support/host.ts';
import { FakeScreen, playing } from '../../support/screen.ts';
import { ambush, draw, folderOf, gameOf, play } from './fixtures.ts';

const open = (stage?: (state: State) => unknown, rigging = {}) => playing<State>(legends, { stage, ...rigging });
const known = (screen: FakeScreen) => (screen.run.state as State).known;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const form = (values = {}) => new FakeScreen(hostOf(legends), (app) => app.push(new SetupScreen(app, legends, values)));

test('the picker shows stats, and starts with the heroes ticked', () => {
  const screen = form().press('enter');
  expect(screen.text).toMatch(/Corvin Halfpike +warrior +250 +800 +900 +500 +1100 +5/);
  screen.press('down', 'down', 'enter', 'up', 'up', 'enter');
  expect(known(screen).party.map(({ name }) => name)).toEqual(['Corvin Halfpike']);
});

test('the form names a folder that cannot be read, and its picker still opens', () => {
  const screen = form({ data: `${scratch()}/none` });
  expect(screen.text).toContain('Cannot read the folder');
  expect(screen.press('down', 'enter').text).toContain('Hedda Oakmaul');
});

describe('the map', () => {
  const board = (screen: FakeScreen) => screen.lines.slice(2, 18).map((line) => line.slice(0, 56));

  test.each([{}, { colours: 0 }, { unicode: false }])('fits 80x24, and marks each place once (%j)', (rigging) => {
    const screen = open(undefined, rigging);
    const { land, at } = known(screen);
    const marks = (pattern: RegExp) => board(screen).join('').match(pattern)?.length ?? 0;
    expect(screen.lines[1]).toMatch(/Goal: defeat .* L4/);
    expect([/[WAPSGI$]/g, /L/g, /\?/g, /C/g, /X/g, /M/g].map(marks)).toEqual([
      land.markets.filter(({ cell }) => cell !== at).length,
      ...[3, land.encounters.length, 1, 1, 0],
    ]);
  });

  test('no ground that can be walked has the colour of one that cannot', () => {
    for (const name of THEMES) {
      const paints = Object.values(FILLS).map((role) => new Theme(name, 256).paint(role));
      expect(new Set(paints).size).toBe(paints.length);
    }
  });

  test('a click walks to a tile and stops at the gate, where the champion is told of before going in', () => {
    const screen = open((state) => draw(state, 'XMMC OOOO OOOO OOOO'));
    const y = screen.lines.findIndex((line, row) => row > 1 && line.slice(0, 56).includes('C'));
    screen.click({ x: screen.lines[y]!.indexOf('C'), y });
    jest.advanceTimersByTime(1000);
    expect([known(screen).at, known(screen).battle]).toEqual([2, null]);
    expect(screen.press('right').text).toContain(championOf(known(screen)).mechanic.slice(0, 5));
    expect(known(screen.press('y')).battle!.site).toBe('champion');
  });

  test('the list of places gives each market its prices, and walks to the one chosen', () => {
    const screen = open((state) => {
      draw(state, 'XMMC OOOO OOOO OOOO');
      Object.assign(state.known.land.markets[2]!, { kind: 'smith', town: 'Oatby', price: 80 });
    });
    expect(screen.press('t').text).toMatch(/Oatby smith: weapons, 20% off +2 east/);
    screen.press('up', 'enter');
    jest.advanceTimersByTime(1000);
    expect(known(screen).at).toBe(2);
  });
});

describe('a market', () => {
  test('outfits everyone for the price that it shows, by Enter alone', () => {
    const screen = open().press('enter', 'enter');
    const purse = () => known(screen).party.reduce((sum, { gold }) => sum + gold, 0);
    const [before, bill] = [purse(), Number(/Outfit everyone +(\d+) gold/.exec(screen.text)![1])];
    expect(screen.text).toMatch(/Hedda buys .*Boar Spear/);
    screen.press('enter');
    expect([screen.run.step, before - purse()]).toEqual([1, bill]);
  });

  test('gives way to a hint, which outfits the party when it is taken', () => {
    const screen = open().press('m');
    expect(screen.lines.at(-1)).toContain('Tab hint');
    expect(screen.press('tab', 'tab').text).toMatch(/Hint: outfit\. \d+ gold buys what the party most needs/);
    expect([screen.text.includes('Outfit everyone'), screen.run.step]).toEqual([false, 0]);
    expect(known(screen.press('enter')).party.map(({ armor }) => armor.length)).toEqual([1, 1, 1]);
  });

  test('names a hero whose pack is too full to buy anything, on screen and in text', () => {
    const warning = 'Ysolde must sell something';
    const withTeas = (many: number) =>
      open((state) => play(state, ...Array<string>(many).fill('buy ysolde nettle-tea')));
    const screen = withTeas(PACK_SIZE).press('m');
    expect([screen.text, marketLines(known(screen), undefined).join()]).toEqual(
      Array(2).fill(expect.stringContaining(warning)),
    );
    expect(withTeas(PACK_SIZE - 1).press('m').text).not.toContain(warning);
  });

  test('compares a weapon, asks its own price for it, and puts it in hand', () => {
    const screen = open((state) => (marketHere(state.known)!.price = 80)).press('m', '1');
    expect(screen.text).toMatch(/Boar Spear .* 440g[^]*Blow \d+ with bare hands; \d+ with Boar Spear\./);
    expect(screen.press('down').text).toContain('Bearded Axe needs level 3');
    expect(screen.press('up', 'enter').text).toMatch(/Hands +Boar Spear/);
    expect(known(screen).party[0]!.gold).toBe(1200 - 440);
  });

  test.each(['1', '2', '4'])('calls nothing better that the hero is too low or too poor for (stall %s)', (stall) => {
    const rows = open(({ known }) => (known.party[0]!.gold = 500), { height: 40 }).press('m', stall).lines;
    const wares = rows.flatMap((row) => {
      const [, level, price, verdict] = /L(\d+) +(\d+)g +(▲?)/.exec(row) ?? [];
      return level ? [{ isInReach: level === '1' && Number(price) <= 500, verdict }] : [];
    });
    expect(new Set(wares.filter(({ isInReach }) => !isInReach).map(({ verdict }) => verdict))).toEqual(new Set(['']));
    expect(wares.map(({ verdict }) => verdict)).toContain('▲');
  });
});

describe('an offer', () => {
  const rewarded = ({ known }: State) => {
    known.prizes = [
      { id: 'taunt', hero: 0 },
      { id: 'whetstone', hero: 1 },
      { id: 'mend', hero: 2 },
    ];
  };

  test('of rewards shows all three, can be put off, and comes back by its button', () => {
    const screen = open((state) => [draw(state, 'XMMC OOOO OOOO OOOO'), rewarded(state)]).press('right');
    expect(screen.text).toMatch(/Taunt +skill for Hedda[^]*Draw every[^]*Whetstone +relic for Ysolde[^]*Mend/);
    jest.advanceTimersByTime(1000);
    expect(known(screen.press('escape', 'right')).at).toBe(1);
    screen.click('Reward');
    jest.advanceTimersByTime(1000);
    expect(known(screen.press('2')).party[1]!.relics).toEqual(['whetstone']);
  });

  test('of rewards gives way to a hint, which names the best', () => {
    const screen = open((state) => [draw(state, 'XMMC OOOO OOOO OOOO'), rewarded(state)]).press('right');
    jest.advanceTimersByTime(1000);
    expect(screen.lines.at(-1)).toContain('Tab hint');
    expect(screen.press('tab', 'tab').text).toMatch(/Hint: choose (Taunt|Whetstone|Mend), a \w+ for \w+\. It adds/);
    expect(known(screen.press('enter')).prizes).toEqual([]);
  });

  test('of an event opens on arrival, and its mark goes once it is answered', () => {
    const screen = open((state) => {
      draw(state, 'X.MC OOOO OOOO OOOO');
      state.known.land.encounters = [{ cell: 1, id: 'veteran' }];
    });
    const marks = () => screen.lines.slice(2, 18).filter((line) => line.slice(0, 56).includes('?')).length;
    expect(marks()).toBe(1);
    expect(screen.press('right').text).toContain('Hear her stories');
    jest.advanceTimersByTime(1000);
    screen.press('2', 'left');
    expect([known(screen).deeds.encounters, known(screen).at, marks()]).toEqual([1, 0, 0]);
  });
});

test('the party screen gives things and gold', () => {
  const screen = open((state) => play(state, 'buy hedda nettle-tea')).press('i', 'g', '1', '2');
  const { party } = known(screen);
  const purses = party.map(({ gold }) => gold);
  expect(party.map(({ pack }) => pack.length)).toEqual([0, 0, 1]);
  screen.press('g', '1', '1');
  expect(party.map(({ gold }) => gold)).toEqual([0, purses[0]! + purses[1]!, purses[2]]);
});

test('Esc goes back from the choice of a receiver to the choice of a gift', () => {
  expect(open().press('i', 'g', '1', 'escape').text).toContain('Hedda gives');
});

test('a potion is listed as strong as it is for its drinker', () => {
  const screen = open((state) => {
    play(state, 'buy hedda nettle-tea');
    Object.assign(state.known.party[0]!, { level: 5, health: 1 });
  }).press('i');
  const shown = Number(/Nettle Tea +\+(\d+) health/.exec(screen.text)![1]);
  expect([shown, known(screen.press('1')).party[0]!.health]).toEqual([140, 141]);
});

test('the party screen shows each hero, and drinks', () => {
  const screen = open((state) => {
    play(state, 'buy ysolde nettle-tea');
    state.known.party[1]!.health = 5;
  });
  expect(screen.press('i', 'n').text).toMatch(/strength 400, agility 600, dexterity 850[^]*Pack +Nettle Tea/);
  expect(screen.press('1').text).toMatch(/Health 75\/100[^]*Pack +empty/);
});

test('one word fights a battle out in text', () => {
  const { app } = open((state) => ambush(state, { damage: 1 }));
  const { events } = new Conversation(app.session!, legends.words, false).hear('fight');
  expect(events).toContainEqual(expect.objectContaining({ type: 'victory' }));
});

test('text asks who buys, and JSON takes the first who can', () => {
  const [asked, told] = [true, false].map((canAsk) => {
    const session = begin(hostOf(legends), legends, startOf(legends));
    const conversation = new Conversation(session, legends.words, canAsk);
    const first = conversation.hear('buy Boar Spear');
    const answer = first.question ? conversation.hear('aldith') : first;
    session.close();
    return answer.events;
  });
  expect([asked, told]).toMatchObject([[{ hero: 'Aldith Dawnward' }], [{ hero: 'Hedda Oakmaul' }]]);
});

test('a wide name keeps the columns of a market and of --check in line', () => {
  const data = folderOf({ 'Weaponry.txt': '龍王の剣 100 1 300 1\nClub 100 1 200 1' });
  const column = (lines: string[], name: string, after: string) =>
    widthOf(lines.find((line) => line.includes(name) && line.includes(after))!.split(after)[0]!);
  const { lines } = open(undefined, { values: { data } }).press('m', '1');
  expect(column(lines, '龍王の剣', '300')).toBe(column(lines, 'Club', '200'));
  const account = legends.setup.errand!({ data, check: 'true' }, setupContext(0), false)!;
  expect(column(account, '龍王の剣', '300')).toBe(column(account, 'Club', '200'));
});

test('an unarmed party is reminded at its first step, and not again', () => {
  const state = gameOf();
  const toldAt = (steps: number) => {
    state.known.deeds.steps = steps;
    const moved = { type: 'moved', tile: 'wilds' } as LegendsEvent;
    return narrate([moved], legends.view(state)).map(([text]) => text);
  };
  expect([1, 2, 3].map(toldAt)).toEqual([[expect.stringContaining('Nobody has a weapon')], [], []]);
});
