// The parts of docs/crawl.md that list the content, as the page must have them.
import { BOONS, BOON_IDS } from '../../../src/games/crawl/content/boons.ts';
import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { CONDITION_IDS } from '../../../src/games/crawl/content/conditions.ts';
import { GIFT_IDS } from '../../../src/games/crawl/content/elites.ts';
import { ITEMS, ITEM_IDS, KINDS } from '../../../src/games/crawl/content/items.ts';
import { KITS, KIT_IDS } from '../../../src/games/crawl/content/kits.ts';
import { RANKS } from '../../../src/games/crawl/content/ranks.ts';
import { TERRAINS, TERRAIN_IDS } from '../../../src/games/crawl/content/terrain.ts';
import { THEMES, THEME_IDS } from '../../../src/games/crawl/content/themes.ts';

/** As the page must write it inside a table. */
export const code = (text: string) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text.replace('|', '\\|')}\``);
const codes = (ids: readonly string[]) => ids.map(code).join(', ');

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  return `${line(heads)}|${'---|'.repeat(heads.length)}\n${rows.map(line).join('')}`;
}

const schools = [...new Set(BOON_IDS.map((id) => BOONS[id].school))];

export const CATALOGUE: Record<string, string> = {
  kits: table(
    ['Kit', 'Begins with'],
    KIT_IDS.map((id) => [code(id), KITS[id].about]),
  ),
  ranks: table(
    ['Rank', 'Name', 'Adds'],
    RANKS.map(({ name, about }, at) => [`${at + 1}`, name, about]),
  ),
  themes: table(
    ['Depths', 'Theme', 'Id', 'Dangers', 'Rewards'],
    THEME_IDS.map((id) => {
      const { depths, name, dangers, rewards } = THEMES[id];
      return [[...new Set(depths)].join('-'), name, code(id), dangers, rewards];
    }),
  ),
  items: table(
    ['Map', 'Items', 'Ids'],
    Object.entries(KINDS).map(([kind, { mark }]) => [
      code(mark),
      kind,
      codes(ITEM_IDS.filter((id) => ITEMS[id].kind === kind)),
    ]),
  ),
  ids: table(
    ['Others', 'Ids, after any mark on the map'],
    [
      [
        'Ground',
        TERRAIN_IDS.slice(1)
          .map((id) => `${code(TERRAINS[id].mark)} ${id}`)
          .join(', '),
      ],
      ['Monsters', BREED_IDS.map((id) => `${code(BREEDS[id].letter)} ${id}`).join(', ')],
      ['Gifts of elites', codes(GIFT_IDS)],
      ['Conditions', codes(CONDITION_IDS)],
      ...schools.map((school) => [`Boons of ${school}`, codes(BOON_IDS.filter((id) => BOONS[id].school === school))]),
    ],
  ),
};
