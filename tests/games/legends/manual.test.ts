import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { AMBUSHES } from '../../../src/games/legends/content/ambushes.ts';
import { CHAMPIONS } from '../../../src/games/legends/content/champions.ts';
import { MARKETS } from '../../../src/games/legends/content/markets.ts';
import { SKILLS } from '../../../src/games/legends/content/skills.ts';
import type { Breed, Spell, Weapon } from '../../../src/games/legends/content/data/catalogue.ts';
import { CLASSES, CLASS_IDS, LESSON_LEVELS, MOST_SPELLS } from '../../../src/games/legends/content/heroes.ts';
import {
  KINDS,
  KIND_EDGE,
  KIND_IDS,
  MOVES,
  MOVE_IDS,
  type MoveId,
} from '../../../src/games/legends/content/monsters.ts';
import { POINTS, RATES } from '../../../src/games/legends/content/rates.ts';
import { REALMS, SIZES, TERRAIN } from '../../../src/games/legends/content/realms.ts';
import { legends } from '../../../src/games/legends/index.ts';
import { summon } from '../../../src/games/legends/rules/monsters.ts';
import {
  blowPower,
  foeDodge,
  forecast,
  heroDodge,
  mightWith,
  shareTaken,
  spellPower,
  threat,
} from '../../../src/games/legends/rules/queries/combat.ts';
import { placeOf } from '../../../src/games/legends/rules/queries/gear.ts';
import { fullHealth } from '../../../src/games/legends/rules/queries/heroes.ts';
import { ITEM_VERBS } from '../../../src/games/legends/rules/queries/refusals.ts';
import { battleOptionsOf } from '../../../src/games/legends/screen/battle-options.ts';
import { percent } from '../../../src/games/legends/text/describe.ts';
import { mapRows } from '../../../src/games/legends/text/map.ts';
import { waresOf } from '../../../src/games/legends/text/wares.ts';
import { packageRoot } from '../../../src/host/home.ts';
import { listed } from '../../../src/strings/prose.ts';
import { startOf } from '../../support/host.ts';
import { page, tableIn } from '../../support/manual.ts';
import { ambush, gameOf, refusal } from './fixtures.ts';

const PAGE = 'legends.md';
const RULES = join(packageRoot, 'src', 'games', 'legends', 'rules');

const codesIn = (text: string) => Array.from(text.matchAll(/`([^`]+)`/g), ([, code]) => code!);
const paragraph = (opening: string) =>
  page(PAGE)
    .split('\n\n')
    .find((text) => text.startsWith(opening))!;
const rowsOf = (...heads: string[]) => tableIn(PAGE, ...heads).map((row) => Object.values(row));
const sorted = (words: string[]) => [...new Set(words)].sort();
const times = (factor: number) => `x${factor}`;

test('flags', () => {
  const flags = rowsOf('Flag').map(([flag]) => codesIn(flag!)[0]!.split(' ')[0]);
  expect(flags).toEqual(legends.setup.fields.map(({ id }) => `--${id}`));
  expect(page(PAGE)).toContain(`${SIZES.least} to ${SIZES.most}. The default is ${SIZES.usual}.`);
});

test('tiles', () => {
  const meanings = Object.fromEntries(rowsOf('Tile').map(([tile, meaning]) => [codesIn(tile!)[0] ?? '.', meaning]));
  const { known } = legends.rules.start(startOf(legends), () => {});
  expect(sorted(Object.keys(meanings))).toEqual(sorted([...mapRows(known).join('')]));
  expect(meanings).toMatchObject({
    O: expect.stringContaining(percent(TERRAIN.blocked)),
    M: expect.stringContaining(percent(TERRAIN.markets)),
    '.': expect.stringContaining(percent(RATES.recovery)),
    L: expect.stringContaining(`${TERRAIN.lairs} lairs`),
  });
});

test('keys, and the digits of a battle', () => {
  const rows = rowsOf('Key');
  const keys = rows.flatMap(([key]) => (key === '`1`-`9`' ? [...'123456789'] : codesIn(key!)));
  expect(sorted(keys)).toEqual(sorted(legends.controls.actions.flatMap((action) => action.keys)));

  const { known } = gameOf();
  const hero = known.party[0]!;
  hero.spells = waresOf(known, 'spell')
    .slice(0, MOST_SPELLS)
    .map((item) => placeOf(known, item));
  const options = battleOptionsOf(known, hero);
  const [attack, ...spells] = options
    .filter(({ kind }) => kind === 'strike')
    .map(({ action }) => `\`${action.at(-1)}\``);
  const others = options
    .filter(({ kind }) => kind !== 'strike')
    .map(({ action, kind }) => `\`${action.at(-1)}\` ${kind}`);
  const inBattle = rows.find(([key]) => key === '`1`-`9`')![2]!.split(';')[0];
  expect(inBattle).toBe([`${attack} attack`, `${spells[0]}-${spells.at(-1)} spells`, ...others].join(', '));
});

test('commands', () => {
  const verbOf = (usage: string) => usage.split(' ')[0]!;
  const verbs = rowsOf('Command').flatMap(([usage]) =>
    codesIn(usage!)
      .map(verbOf)
      .filter((word) => /^[a-z]+$/.test(word)),
  );
  const helped = legends.words.help.map(([usage]) => verbOf(usage).replace('n,', 'move'));
  expect(sorted(verbs)).toEqual(sorted([...helped, ...ITEM_VERBS, 'skills']));
  for (const verb of verbs) {
    const state = gameOf();
    const meaning = legends.words.interpret(verb, state.known);
    if (typeof meaning === 'string' && meaning !== 'status')
      expect([verb, refusal(state, meaning)]).not.toEqual([verb, 'unknown-command']);
  }
});

test('classes', () => {
  expect(rowsOf('Class', 'Favours', `Learns at levels ${LESSON_LEVELS.join(' and ')}`)).toEqual(
    CLASS_IDS.map((id) => [
      id,
      CLASSES[id].favours.join(', '),
      CLASSES[id].lessons.map((skill) => SKILLS[skill].name).join(', '),
    ]),
  );
});

test('markets', () => {
  const rows = Object.entries(MARKETS).map(([id, { name, wares, stocked, prices }]) => [
    name,
    `\`${id}\``,
    wares,
    `${stocked}%`,
    `${prices.join('-')}%`,
  ]);
  expect(rowsOf('Market')).toEqual(rows);
});

test('ambushes and champions', () => {
  expect(rowsOf('Ambush')).toEqual(
    Object.entries(AMBUSHES).map(([id, { numbers, text }]) => [`\`${id}\``, numbers.join(', '), text]),
  );
  expect(rowsOf('Champion')).toEqual(
    Object.entries(CHAMPIONS).map(([id, { name, epithet, mechanic }]) => [
      `${name}, the ${epithet}`,
      `\`${id}\``,
      mechanic,
    ]),
  );
});

test('monsters', () => {
  const moveNames = (ids: readonly MoveId[]) => [...new Set(ids)].map((id) => MOVES[id].name).join(', ');
  const kinds = KIND_IDS.map((id) => [id, KINDS[id].favours.replace('defense', 'defence'), moveNames(KINDS[id].moves)]);
  const heads = ['Monster', `${percent(KIND_EDGE - 1)} more`];
  expect(rowsOf(...heads)).toEqual(kinds);
});

test('intents', () => {
  const rows = MOVE_IDS.map((id) => {
    const { name, reach, power, shields, against, leeches, saps, reflects, breaks, mends, hatches, escapes, then } =
      MOVES[id];
    const effects = [
      shields && `takes ${percent(shields)} less ${against ? `from a ${against}` : 'damage'}`,
      leeches && `heals by ${percent(leeches)} of the damage`,
      saps && `saps ${percent(saps)} of full mana`,
      reflects && `returns ${percent(reflects)} of each strike`,
      breaks && `lost if the monster loses ${percent(breaks)} of its health first`,
      mends && `heals a monster by ${percent(mends)}`,
      hatches && 'adds a guard',
      escapes && 'leaves the battle',
      then && `${MOVES[then].name} comes next`,
    ];
    return [name, `\`${id}\``, reach, times(power), effects.filter(Boolean).join('; ')];
  });
  expect(rowsOf('Intent')).toEqual(rows);
});

test("the champions' least levels", () => {
  expect(page(PAGE)).toContain(`least levels: ${listed(REALMS.map(({ championLevel }) => `${championLevel}`))}.`);
});

test('formulas, worked out with the numbers on the page', () => {
  const { known } = gameOf();
  const hero = { ...known.party[0]!, level: 5, strength: 900, dexterity: 450, agility: 700 };
  const sword = { damage: 300, hands: 1 } as Weapon;
  const breed: Breed = { name: 'Newt', kind: 'dragon', level: 4, damage: 400, defense: 600, dodge: 30 };
  const foe = summon(breed, 4, 1);
  const spirit = summon({ ...breed, kind: 'spirit' }, 4, 1);
  const scaled = summon(breed, 7, 1);
  const limit = (share: number) => Math.round(100 * share);
  // Each takes the numbers of its row in order, and gives pairs of what the code and the page say.
  const checks: Record<string, (...numbers: any[]) => [code: number, page: number][]> = {
    Health: (each) => [[fullHealth(hero), each * 5]],
    Blow: (start, divisor) => [[blowPower(hero, [sword]), (1200 * (5 + start)) / divisor]],
    Spell: (damage, dexterity, start, divisor) => [
      [spellPower(hero, { damage: 300 } as Spell), ((damage * 300 + dexterity * 450) * (5 + start)) / divisor],
    ],
    'Might, which skills multiply': (share) => {
      const spell = { damage: 900, mana: 0 } as Spell;
      return [[limit(mightWith(hero, [], [spell]) / spellPower(hero, spell)), share]];
    },
    "Monster's blow": (scale, usual, most) => [
      [spirit.damage, Math.round(scale * Math.sqrt(400 * usual * 4))],
      [threat(known, { ...foe, damage: 1e6 }, hero).damage, most * 5],
    ],
    'Share through defence or armour': (base, each, least, leastHit) => [
      [shareTaken(600, 4), (base + each * 4) / (base + each * 4 + 600)],
      [limit(shareTaken(1e6, 4)), least],
      [forecast(known, { ...hero, strength: 0 }, foe).damage, leastHit],
    ],
    "Hero's dodge": (even, most) => [
      [heroDodge(hero), 700 / (700 + even)],
      [limit(heroDodge({ ...hero, agility: 1e6 })), most],
    ],
    "Monster's dodge": (most) => [
      [limit(foeDodge(foe)), 30 / 3],
      [limit(foeDodge({ ...foe, dodge: 110 })), most],
    ],
    'A level with no monster': (above, below) => [[scaled.defense, Math.round((600 * (7 + above)) / (4 + below))]],
  };
  const rows = rowsOf('Quantity');
  expect(rows.map(([quantity]) => quantity)).toEqual(Object.keys(checks));
  for (const [quantity, formula] of rows) {
    const numbers = formula!.match(/\d+(\.\d+)?/g)!.map(Number);
    for (const [code, told] of checks[quantity!]!(...numbers)) expect([quantity, code]).toEqual([quantity, told]);
  }
});

test('the score', () => {
  const { champion, lair, level, haste, round } = POINTS;
  const numbers = paragraph(`${champion} for a champion`).match(/\d+/g)!.map(Number);
  expect(numbers).toEqual([champion, lair, level, 2, REALMS.at(-1)!.championLevel, haste, round]);
});

test('the fields of JSON', () => {
  const state = gameOf();
  state.known.party[0]!.skills = ['whirlwind'];
  state.known.land.encounters = [{ cell: 1, id: 'shrine' }];
  state.known.prizes = [{ id: 'taunt', hero: 0 }];
  const { outfit, offer }: any = legends.words.report(state.known);
  ambush(state);
  const view: any = { ...legends.words.report(state.known), ...legends.words.chart(state.known) };
  const rows = rowsOf('Field of `view`');
  expect(sorted(rows.flatMap(([fields]) => codesIn(fields!)))).toEqual(
    sorted([...Object.keys(view), 'battle.monsters']),
  );

  const shapeOf = (value: any): string => {
    const fields = Object.entries(value).map(([key, inner]: [string, any]) => {
      if (key === 'intent') return `${key}: ${shapeOf(inner)}`;
      return key === 'blows' || key === 'forecasts' ? `${key}: [${shapeOf(inner[0])}]` : key;
    });
    return `{${fields.join(', ')}}`;
  };
  const shapes = rows.flatMap(([, holds]) => codesIn(holds!)).filter((code) => code.startsWith('{'));
  const objects = [
    view.land,
    view.champion,
    view.party[0],
    view.party[0].skills[0],
    view.battle,
    view.battle.skills[0],
    view.battle.monsters[0],
  ];
  const later = [view.shop, outfit[0], offer, offer.options[0], view.encounters[0]];
  const ware = `{${Object.keys(view.market[0]).slice(0, 5).join(', ')}, ...}`;
  expect(shapes).toEqual([...objects.map(shapeOf), ware, ...later.map(shapeOf)]);
});

test('events', () => {
  const unions = readFileSync(join(RULES, 'events.ts'), 'utf8').match(/type: '[^;}]+/g)!;
  const types = unions.flatMap((union) => union.match(/(?<=')[a-z]+(?=')/g)!);
  expect(sorted(codesIn(paragraph('Events:').split('.')[0]!))).toEqual(sorted(types));
});

test('refusals', () => {
  const files = readdirSync(RULES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const source = files.map((file) => readFileSync(join(RULES, file), 'utf8')).join('');
  const codes = Array.from(source.matchAll(/refuse\(\s*'([^']+)'/g), ([, code]) => code!);
  expect(sorted(codesIn(paragraph('Refusals:')))).toEqual(sorted(codes));
});
