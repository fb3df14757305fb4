import { jest } from '@jest/globals';
import { legends } from '../../../src/games/legends/index.ts';
import type { LegendsEvent } from '../../../src/games/legends/rules/events.ts';
import type { State } from '../../../src/games/legends/rules/state.ts';
import { narrate } from '../../../src/games/legends/text/narration.ts';
import { begin } from '../../../src/host/launch.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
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

test('the whole land and the objective fit on 80x24', () => {
  const screen = open();
  const board = screen.lines.slice(2, 18).map((line) => line.slice(0, 56));
  expect(screen.lines[1]).toMatch(/Goal: defeat .* L4/);
  expect(['M', 'O', 'X', 'C'].map((mark) => board.join('').split(mark).length - 1)).toEqual([18, 13, 1, 1]);
});

test('arrows and Enter alone buy a weapon, which is compared first and then put in hand', () => {
  const screen = open().press('enter', 'enter', 'enter');
  expect(screen.text).toContain('Blow 27 with bare hands; 49 with Boar Spear.');
  expect(screen.press('down').text).toContain('Bearded Axe needs level 3');
  expect(screen.press('up', 'enter').text).toMatch(/Hands +Boar Spear/);
  expect(known(screen).party[0]!.gold).toBe(650);
});

test('the party screen shows each hero, and drinks', () => {
  const screen = open((state) => {
    play(state, 'buy ysolde nettle-tea');
    state.known.party[1]!.health = 5;
  });
  expect(screen.press('i', 'n').text).toMatch(/strength 400, agility 600, dexterity 850[^]*Pack +Nettle Tea/);
  expect(screen.press('1').text).toMatch(/Health 75\/100[^]*Pack +empty/);
});

test.each([true, false])('a battle shows intents and odds, and strikes the chosen target (Unicode %s)', (unicode) => {
  const screen = open(ambush, { unicode });
  expect(screen.text).toContain('Bite Hedda 20');
  expect(screen.text).toMatch(/[▶>] 27 dmg 100% [◀<]/);
  screen.press('right', 'enter');
  expect(known(screen).battle!.foes.map(({ health }) => health)).toEqual([100, 73, 100]);
});

test('a digit chooses a spell, and Enter casts it', () => {
  const screen = open((state) => [play(state, 'buy hedda ember-dart'), ambush(state)]).press('2');
  expect(screen.run.step).toBe(0);
  expect(screen.text).toContain('Ember Dart, 140 mana');
  expect(screen.press('enter').text).toContain('lowering its defence');
});

test('one key fights an easy battle out, and hands a hard one back', () => {
  const [easy, hard] = [{ damage: 1 }, { damage: 50 }].map((foe) => open((state) => ambush(state, foe)).press('o'));
  jest.advanceTimersByTime(3000);
  expect([known(easy!).battle, known(easy!).deeds.slain]).toEqual([null, 3]);
  expect(hard!.run.step).toBe(0);
  expect(hard!.text).toContain('Hedda could faint');
});

test('an action has the same digit for every hero, and the chosen one is marked', () => {
  const screen = open(ambush);
  expect(screen.press('down').text).toMatch(/\[1 Attack\][^]*▸6 Guard/);
  expect(known(screen.press('6')).party[0]!.guarding).toBe(true);
});

test('fleeing and facing a champion ask first', () => {
  const fleeing = open(ambush).press('up', 'enter');
  expect(fleeing.text).toContain('Fleeing costs 900 gold');
  expect(known(fleeing.press('y')).battle).toBeNull();
  const facing = open((state) => draw(state, 'XC.. .... .... ....')).press('right');
  expect(facing.run.step).toBe(0);
  expect(facing.text).toContain('no fleeing');
  expect(known(facing.press('y')).battle!.site).toBe('champion');
});

test('a click walks to a tile, and stops at the gate of a champion', () => {
  const screen = open((state) => draw(state, 'XMMC OOOO OOOO OOOO'));
  const { y } = screen.find('X  ]');
  screen.click({ x: screen.lines[y]!.indexOf('C'), y });
  jest.advanceTimersByTime(1000);
  expect([known(screen).at, known(screen).battle]).toEqual([2, null]);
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

test('wide and accented names show on their cards, and move nothing', () => {
  const named = (name: string) => open((state) => ambush(state, { name })).lines;
  const plain = named('Wyrm');
  for (const name of ['龍王', 'Wy\u0308rm'])
    expect(named(name)).toEqual(plain.map((line) => line.replaceAll('Wyrm', name)));
  const long = named('龍'.repeat(40));
  expect(long.map(widthOf)).toEqual(plain.map(widthOf));
  expect(long.join('').split(`${'龍'.repeat(7)}..`).length - 1).toBeGreaterThanOrEqual(3);
});

test('a wide name keeps the columns of a market and of --check in line', () => {
  const data = folderOf({ 'Weaponry.txt': '龍王の剣 100 1 300 1\nClub 100 1 200 1' });
  const column = (lines: string[], name: string, after: string) =>
    widthOf(lines.find((line) => line.includes(name) && line.includes(after))!.split(after)[0]!);
  const { lines } = open(undefined, { values: { data } }).press('enter', 'enter', 'enter');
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
