import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, UsageFault } from '../../../src/engine/faults.ts';
import type { Values } from '../../../src/engine/setup.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { begin } from '../../../src/host/launch.ts';
import { resume } from '../../../src/host/resume.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { playOut } from '../../../src/host/sim.ts';
import { readTape } from '../../../src/recording/read.ts';
import { verify } from '../../../src/recording/verify.ts';
import { hostOf, scratch, startOf } from '../../support/host.ts';
import { folderOf } from './fixtures.ts';

function checkOf(values: Values) {
  const warnings: string[] = [];
  const context = setupContext(0, (message) => warnings.push(message));
  return { ...JSON.parse(legends.setup.errand!({ ...values, check: 'true' }, context, true)![0]!), warnings };
}
const check = (files: Record<string, string | Uint8Array>) => checkOf({ data: folderOf(files) });

function faultOf(work: () => unknown): Fault {
  try {
    work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
  throw new Error('Nothing was refused.');
}

const HEADER = 'Name/cost/level/damage/required hands';
const CSV = 'Name,Cost,Level,Damage,Required hands';
const TEXT = `${HEADER}\nÉpée_Fine 1200 1 300 1\nMaul 90 2 700 2\n`;
const WEAPONS = [
  { name: 'Épée Fine', cost: 1200, level: 1, damage: 300, hands: 1 },
  { name: 'Maul', cost: 90, level: 2, damage: 700, hands: 2 },
];

test('the built-in data is whole, and gives no warning', () => {
  const { heroes, monsters, weapons, armor, potions, spells, warnings } = checkOf({});
  expect(heroes.length).toBeGreaterThanOrEqual(12);
  expect(monsters.length).toBeGreaterThanOrEqual(30);
  expect([...weapons, ...armor, ...potions, ...spells].length).toBeGreaterThanOrEqual(30);
  expect(Object.keys(heroes[0])).toEqual([
    'name',
    'class',
    'mana',
    'strength',
    'agility',
    'dexterity',
    'gold',
    'experience',
  ]);
  expect(Object.keys(monsters[0])).toEqual(['name', 'kind', 'level', 'damage', 'defense', 'dodge']);
  expect(warnings).toEqual([]);
});

test.each<[string, string | Uint8Array]>([
  ['a slashed header', TEXT],
  ['no header, runs of spaces and tabs, and blank lines', '\n Épée_Fine \t 1200   1\t\t300 1 \n\n\nMaul\t 90 2 700 2'],
  ['a stray tab in the header', TEXT.replace('cost', 'cost\t')],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['bare CR', TEXT.replaceAll('\n', '\r')],
  ['a BOM', `\ufeff${TEXT}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['Latin-1', Buffer.from(TEXT, 'latin1')],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['spaces in a name', TEXT.replace('_', ' ')],
  ['quotes among spaces', TEXT.replace('Épée_Fine', '"Épée Fine"')],
  ['a spaced header', TEXT.replaceAll('/', ' ')],
  ['commas', `${CSV}\nÉpée Fine,1200,1,300,1\nMaul, 90, 2, 700, 2,,\n,,,,`],
  ['quotes and thousands', `${CSV}\n"Épée Fine","1,200","1","300","1"\n"Maul",90.0,2,7.00E+02,2`],
  ['semicolons', 'sep=;\nÉpée Fine;1 200;1;300,00;1\nMaul;90;2;700;2'],
  ['tabs', 'Name\tCost\tLevel\tDamage\tHands\nÉpée Fine\t1200\t1\t300\t1\nMaul\t90\t2\t700\t2'],
  ['a reordering header', 'hands,damage,name,level,cost\n1,300,Épée Fine,1,1200\n2,700,Maul,2,90'],
  ['a reordering header over spaces', 'hands/damage/name/level/cost\n1 300 Épée Fine 1 1200\n2 700 Maul 2 90'],
  ['a second header', `${CSV}\nÉpée Fine,1200,1,300,1\nName,Damage,Cost,Level,Hands\nMaul,700,90,2,2`],
  ['comments', `# mine\n${TEXT}// the end`],
])('reads a file with %s', (_, content) => {
  expect(check({ 'Weaponry.txt': content })).toMatchObject({ weapons: WEAPONS, warnings: [] });
});

test.each([
  ['a title', `Arms of 1066\n${TEXT}`, /line 1: "Arms of 1066" is taken for a title/],
  ['a title and no header', TEXT.replace(HEADER, 'My arms'), /line 1: "My arms" is taken for a title/],
  ['a repeated row', `${TEXT}Maul  90 2 700 2`, /line 4: it repeats line 3/],
  ['a row made a comment', `${TEXT}#Club 1 1 1 1`, /line 4: this row is a comment/],
  [
    'a spare column',
    'Name,Note,Cost,Level,Damage,Hands\nÉpée Fine,,1200,1,300,1\nMaul,5,90,2,700,2',
    /"Note" is not used/,
  ],
  ['a strange title in its usual place', TEXT.replace('cost', 'coins'), /"coins" is read as the cost/],
])('reads a file with %s, and says so', (_, content, warning) => {
  expect(check({ 'weaponry.CSV': content })).toMatchObject({
    weapons: WEAPONS,
    warnings: [expect.stringMatching(warning)],
  });
});

test.each([
  ['Club 10 1 50', /"Club" needs 4 numbers .* has 3/],
  ['Club 10 1 50 1 7', /goes on after them/],
  ['Club ten 1 50 1', /"Club ten" needs 4 numbers/],
  ['Club 1O 1 50 1', /cost must be a whole number .* not "1O"/],
  ['Club -10 1 50 1', /cost must be .* not "-10"/],
  ['Club 10 100 50 1', /level must be a whole number from 0 to 99/],
  ['Club 10 1 50.5 1', /damage must be .* not "50.5"/],
  ['Club 10 1 50 3', /required hands must be a whole number from 1 to 2/],
  ['Club,1,200,1,50,1', /"1" is one value too many/],
  ['Club;1,200;1;50;1', /could be thousands or a fraction/],
  ['Club,1.200,1,50,1', /could be thousands or a fraction/],
  ['Club,10,,50,1', /level is missing/],
  [',10,1,50,1', /name is missing/],
  ['Club,a,b,c,d', /cost must be/],
  ['Club l00 I SOO I', /needs 4 numbers/],
  ['"Club,10,1,50,1', /quote is never closed/],
  ['Cl\x1bub 10 1 50 1', /cannot be shown/],
  ['Total,1290,3,1000,2', /summary row/],
  ['Name,Cost,Level,Damage', /no column for the required hands/],
  ['Name,Cost,Level,Damage,Damage', /names the damage twice/],
])('refuses the row %j, first or last, with its file, line and cause', (row, cause) => {
  for (const [content, line] of [
    [`${row}\nMaul 90 2 700 2`, 1],
    [TEXT + row, 4],
  ] as const) {
    const fault = faultOf(() => check({ 'Weaponry.txt': content }));
    expect(fault).not.toBeInstanceOf(UsageFault);
    expect(fault.message).toContain(`Weaponry.txt, line ${line}: `);
    expect(fault.message).toMatch(cause);
  }
});

test.each([
  ['Brew 1 1 5\t\tHP', ['health'], 0],
  ['Brew 1 1 5 All Health/Mana/Defense', ['health', 'mana', 'defense'], 0],
  ['Brew 1 1 5 all', ['health', 'mana', 'strength', 'agility', 'dexterity', 'defense'], 0],
  ['Brew,1,1,5,Mana,Agility', ['mana', 'agility'], 0],
  ['Brew 1 1 5 Mana, Agility and Strength', ['mana', 'agility', 'strength'], 0],
  ['Strength_Brew 1 1 5', ['strength'], 1],
  ['Name/cost/level/increase\nMagic_Brew 1 1 5', ['mana'], 1],
  ['Strange_Brew 1 1 5', ['health'], 1],
])('the potion %j raises %j', (row, attributes, warned) => {
  const { potions, warnings } = check({ 'Potions.txt': row });
  expect([potions.map((potion: any) => potion.attributes), warnings.length]).toEqual([[attributes], warned]);
});

test.each<[string, Record<string, string>, RegExp]>([
  ['an unknown attribute', { 'Potions.txt': 'Brew 1 1 5 Luck' }, /line 1: "luck" is not an attribute/],
  ['a number for an attribute', { 'Potions.txt': 'Brew 9 1 1 5' }, /line 1: .*goes on after them/],
  ['two files for a table', { 'Armory.txt': '', 'armory.csv': '' }, /Keep one/],
  ['no heroes', { 'Warriors.txt': '', 'Sorcerers.txt': '', 'Paladins.txt': '' }, /has no heroes/],
  ['a file that is too large', { 'Armory.txt': '\n'.repeat(300_000) }, /Armory.txt/],
  ['too many rows', { 'Armory.txt': Array.from({ length: 301 }, (_, n) => `Cap ${n} 1 1`).join('\n') }, /at most 300/],
])('refuses a folder with %s', (_, files, cause) => {
  expect(faultOf(() => check(files)).message).toMatch(cause);
});

test('a missing file falls back, and a misnamed one is pointed out', () => {
  const { monsters, warnings } = check({ 'Dragoons.txt': 'Newt 1 1 1 1' });
  expect(monsters).toEqual(checkOf({}).monsters);
  expect(warnings[0]).toMatch(/Dragoons.txt is not read/);
});

test('a folder of other things is refused, and so is a header in unknown words', () => {
  expect(faultOf(() => check({ 'Warriors.xlsx': 'x' })).message).toMatch(/no data files.*only Warriors.xlsx/);
  expect(faultOf(() => check({ 'Weaponry.csv': 'Name;Kosten;Stufe;Schaden;Hände' })).message).toMatch(
    /titles must be name, cost/,
  );
});

test('a name in Windows-1252 keeps its apostrophe', () => {
  expect(check({ 'Warriors.txt': Buffer.from('O\x92Brien 1 2 3 4 5 6', 'latin1') }).heroes[0].name).toBe('O’Brien');
});

describe('files in folders', () => {
  const [ann, newt, cap] = ['Ann 1 2 3 4 5 6', 'Newt 1 1 1 1', 'Cap 1 1 1'];
  const firsts = (files: Record<string, string>) => {
    const { heroes, monsters, armor } = check(files);
    return [heroes, monsters, armor].map(([{ name }]) => name);
  };

  test.each([
    [{ 'Hero/Warriors.txt': ann, 'Monster/Dragons.txt': newt, 'Item/Armory.txt': cap }],
    [{ 'Warriors.txt': ann, 'monsters/Dragons.txt': newt, 'ITEMS/Armory.csv': cap }],
    [
      {
        'a/good/Warriors.txt': ann,
        'a/bad/big/Dragons.txt': newt,
        'a/Item/Armory.txt': cap,
        '__MACOSX/Armory.txt': '',
      },
    ],
  ])('%j are found', (files) => expect(firsts(files)).toEqual(['Ann', 'Newt', 'Cap']));

  test('a backup beside the data is left alone, and a file on top comes first', () => {
    const files = { 'Warriors.txt': ann, 'old/Warriors.txt': 'x', 'old/Armory.txt': cap, 'Hero/Warriors.txt': 'x' };
    expect(firsts(files)).toEqual(['Ann', ...firsts({}).slice(1)]);
    expect(check(files).warnings).toEqual([expect.stringMatching(/old.Armory.txt is not read/)]);
  });

  test('two sets side by side are not mixed', () => {
    expect(faultOf(() => check({ 'a/Armory.txt': cap, 'b/Armory.txt': cap })).message).toMatch(
      /a.Armory.txt and b.Armory/,
    );
  });
});

test('things may be free and of level 0, and a game with them is played to its end', () => {
  const free = { 'Armory.txt': 'Tunic 0 0 50', 'Weaponry.txt': 'Stick 0 0 9 1', 'Potions.txt': 'Water 0 0 5 Health' };
  const data = folderOf({ ...free, 'Dragons.txt': 'Newt 0 10 10 10' });
  expect(checkOf({ data })).toMatchObject({
    armor: [{ name: 'Tunic', cost: 0, level: 0, reduction: 50 }],
    warnings: [expect.stringContaining('Newt would have no health at level 0, so it is level 1')],
  });
  const session = begin(hostOf(legends), legends, startOf(legends, { data }));
  for (const command of ['buy hedda tunic', 'equip hedda tunic'])
    expect(session.play(command)).toMatchObject({ ok: true });
  session.close();
  expect(resume(hostOf(legends), session.path).run.step).toBe(2);
  expect(playOut(legends, session.start, legends.bot()).outcome).not.toBe('playing');
});

test('thousands of repeated rows are a few warnings', () => {
  expect(check({ 'Armory.txt': 'Cap 1 1 1\n'.repeat(5000) }).warnings).toHaveLength(21);
});

test('namesakes are both kept, and can be told apart', () => {
  const data = folderOf({ 'Warriors.csv': '"Ann, Jr",1,2,3,4,5,6\n"Ann, Jr",9,2,3,4,5,6' });
  const start = startOf(legends, { data, heroes: 'ann-jr-2, Ann Jr' });
  expect(legends.rules.start(start, () => {}).known.party.map(({ mana }) => mana)).toEqual([9, 1]);
});

test('exported data reads back the same, and is never overwritten', () => {
  const data = join(scratch(), 'mine');
  const exported = () => legends.setup.errand!({ 'export-data': data }, setupContext(0), false);
  exported();
  expect(readdirSync(data)).toHaveLength(13);
  expect(checkOf({ data })).toEqual(checkOf({}));
  expect(faultOf(exported).message).toMatch(/already exists/);
});

test('a run resumes and verifies after its folder is gone', () => {
  const data = folderOf({ 'Weaponry.txt': TEXT });
  const host = hostOf(legends);
  const first = begin(host, legends, startOf(legends, { data }));
  first.play('buy hedda épée fine');
  first.close();
  rmSync(data, { recursive: true });
  const second = resume(host, first.path);
  expect(second.play('equip epee-fine')).toMatchObject({ ok: true });
  second.close();
  expect(verify(readTape(first.path), legends)).toEqual([expect.stringContaining('every step matches')]);
});

test.each<[Values, RegExp]>([
  [{ heroes: 'nobody' }, /nobody is called "nobody"/],
  [{ heroes: '1,2,3,4' }, /1 to 3 names/],
  [{ heroes: 'hedda,1' }, /only once/],
  [{ heroes: 'o' }, /could be Oswy Thistledown or Odrin Tallowbeard/],
  [{ size: '3' }, /from 4 to 32/],
])('the settings %j are wrong usage', (values, cause) => {
  const fault = faultOf(() => startOf(legends, values));
  expect(fault).toBeInstanceOf(UsageFault);
  expect(fault.message).toMatch(cause);
});
