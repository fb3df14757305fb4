// What each theme is built of.
import type { Look, Role, Sprite } from '../../../engine/scene.ts';
import { frames } from '../../../engine/widgets.ts';
import { THEME_IDS, type ThemeId } from '../content/themes.ts';

interface Masonry {
  /** Eight columns by four rows. Large tiles are its quarters, and small ones the quarters of its first quarter. */
  sheet: [string, string, string, string];
  /** A small tile where there is no colour to show it solid. */
  plain: string;
  /** Its quarters come in no order, so that no pattern shows. */
  isRough?: true;
}

// prettier-ignore
const MASONRY = {
  bricks: { plain: '▒▒', sheet: ['___|___|', '_|___|__', '___|___|', '_|___|__'] },
  blocks: { plain: '▓▓', sheet: ['─┬───┬──', '─┴───┴──', '───┬───┬', '───┴───┴'] },
  tiles:  { plain: '▚▚', sheet: ['┼─┼─┼─┼─', '┼─┼─┼─┼─', '┼─┼─┼─┼─', '┼─┼─┼─┼─'] },
  frieze: { plain: '▓▒', sheet: ['╔╗╔╗╔╗╔╗', '╝╚╝╚╝╚╝╚', '╔╗╔╗╔╗╔╗', '╝╚╝╚╝╚╝╚'] },
  rivets: { plain: '██', sheet: ['∙ ∙│∙ ∙│', '───┼───┼', '∙ ∙│∙ ∙│', '───┼───┼'] },
  books:  { plain: '▓▌', sheet: ['╨┴╨╨┴╨┴┴', '┴╨┴╨╨╨┴╨', '╨╨┴┴╨┴╨╨', '┴╨╨┴┴╨╨┴'] },
  bones:  { plain: '▒▓', isRough: true, sheet: ['°°═ ─ °°', '═─ °°°═ ', ' ═°°═─ °', '°°─  °°═'] },
  roots:  { plain: '▒▒', isRough: true, sheet: ['╮ ╰╮ │╭ ', '╭╯ ╰╮╰┤ ', '│ ╭ ╰╮ ╭', '╰╮╯  ├ ╯'] },
  rubble: { plain: '▒▓', isRough: true, sheet: ['░  ░░░  ', '░░   ░░ ', '  ░░░  ░', '░ ░   ░░'] },
  cracks: { plain: '▓▓', isRough: true, sheet: ['╲   ╱  ╲', ' ╱╲_  ╱ ', '╱   ╲_  ', ' _╱   ╲ '] },
  facets: { plain: '▞▞', isRough: true, sheet: ['╱ ╱╲ ╱  ', '  ╲╱╱ ╱╲', '╱╲  ╲╱  ', '╲╱ ╱  ╱ '] },
} satisfies Record<string, Masonry>;

// prettier-ignore
const BUILT_OF: Readonly<Record<ThemeId, [stone: Role, masonry: keyof typeof MASONRY]>> = {
  cellars: ['brick', 'bricks'],    roots: ['loam', 'roots'],     ossuary: ['chalk', 'bones'],
  warrens: ['clay', 'rubble'],     cistern: ['glaze', 'tiles'],  nest: ['silk', 'cracks'],
  gaol: ['iron', 'rivets'],        grotto: ['kelp', 'rubble'],   barracks: ['granite', 'blocks'],
  tombs: ['gilt', 'frieze'],       furnace: ['basalt', 'cracks'], library: ['walnut', 'books'],
  rime: ['frost', 'facets'],       lair: ['gore', 'bones'],      throne: ['coral', 'frieze'],
  caldera: ['cinder', 'facets'],
};

const QUARTERS = [0, 1, 2, 3];

export const stoneOf = (theme: ThemeId): Role => BUILT_OF[theme][0];

function quarterOf(sheet: readonly string[], quarter: number, width: number, height: number): string[] {
  const [left, top] = [(quarter % 2) * width, (quarter >> 1) * height];
  return sheet.slice(top, top + height).map((row) => row.slice(left, left + width));
}

export function wallSprites(): Record<string, Sprite> {
  const ascii = frames('##', ['####', '####']);
  const sprites: Record<string, Sprite> = {
    'old-wall': { role: 'faint', frames: frames('░░', ['░░░░', '░░░░']), ascii },
  };
  for (const theme of THEME_IDS) {
    const [stone, masonry] = BUILT_OF[theme];
    const { sheet, plain }: Masonry = MASONRY[masonry];
    const unlit = frames(plain, [plain + plain, plain + plain]);
    for (const quarter of QUARTERS) {
      const rich = frames(quarterOf(sheet, quarter, 2, 1), quarterOf(sheet, quarter, 4, 2));
      sprites[`${theme}${quarter}`] = { role: stone, ground: stone, frames: unlit, rich, ascii };
    }
  }
  return sprites;
}

/** A wall in sight. */
export function wallLook(theme: ThemeId, column: number, row: number): Look {
  const { isRough }: Masonry = MASONRY[BUILT_OF[theme][1]];
  const scrambled = Math.imul(Math.imul(column + 1, 0x9e3779b1) ^ (row + 1), 0x85ebca6b) >>> 30;
  return `${theme}${isRough ? scrambled : (row % 2) * 2 + (column % 2)}`;
}
