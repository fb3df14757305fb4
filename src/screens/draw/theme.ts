import type { Role } from '../../engine/scene.ts';
import type { ThemeName } from '../../host/settings-schema.ts';
import { BOLD, DEFAULT_COLOUR, styleOf, type Style } from '../../terminal/cells.ts';
import type { Abilities } from '../../terminal/terminal.ts';

/** Grounds that only the screens themselves use. */
type Surface = 'page' | 'bar' | 'popup' | 'selected';

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

/** Each role's ink and ground on dark, its ink and ground on light, and its nearest of the eight basic colours. */
const COLOURS: Readonly<Record<Role, readonly [number, number, number, number, number]>> = {
  text: [253, 236, 235, 253, WHITE],
  dim: [247, 235, 240, 254, WHITE],
  faint: [242, 234, 245, 255, WHITE],
  title: [222, 236, 94, 230, YELLOW],
  accent: [81, 24, 25, 153, CYAN],
  good: [120, 22, 28, 157, GREEN],
  warn: [221, 58, 130, 229, YELLOW],
  danger: [203, 52, 160, 217, RED],
  hero: [231, 238, 16, 251, WHITE],
  ally: [117, 23, 31, 195, CYAN],
  monster: [210, 52, 124, 224, RED],
  treasure: [220, 58, 130, 229, YELLOW],
  item: [186, 236, 58, 230, YELLOW],
  magic: [183, 53, 91, 225, MAGENTA],
  smell: [113, 22, 28, 194, GREEN],
  fog: [28, 22, 114, 194, GREEN],
  wall: [145, 237, 59, 251, WHITE],
  floor: [244, 234, 243, 255, WHITE],
  wood: [179, 58, 94, 223, YELLOW],
  grass: [77, 22, 28, 157, GREEN],
  meadow: [107, 235, 64, 194, GREEN],
  water: [75, 17, 26, 153, CYAN],
  ice: [159, 24, 30, 195, CYAN],
  fire: [208, 88, 166, 216, RED],
  diamond: [195, 236, 30, 195, WHITE],
  ruby: [204, 52, 161, 224, RED],
  sapphire: [111, 17, 21, 189, CYAN],
  emerald: [48, 22, 29, 194, GREEN],
};

/** Blue against orange, in place of green against red. */
const COLOUR_BLIND: Partial<Record<Role, readonly [number, number, number]>> = {
  good: [75, 17, CYAN],
  warn: [229, 58, YELLOW],
  danger: [208, 94, MAGENTA],
  monster: [215, 94, MAGENTA],
  smell: [117, 24, CYAN],
  fog: [25, 17, CYAN],
  grass: [73, 23, CYAN],
  meadow: [109, 235, CYAN],
  ruby: [214, 94, MAGENTA],
  emerald: [123, 23, CYAN],
};

const SURFACES: Readonly<Record<Surface, readonly [dark: number, light: number]>> = {
  page: [233, 231],
  bar: [236, 253],
  popup: [235, 255],
  selected: [238, 252],
};

/** Without colour, weight is all there is to make these stand out. */
const LOUD = new Set(['title', 'hero', 'danger', 'monster', 'accent']);

/** Resolves roles to colours. With colour it paints its own page, so it reads alike on light and dark terminals. */
export class Theme {
  readonly colours: Abilities['colours'];
  readonly page: Style;
  private readonly inks = new Map<string, number>();
  private readonly grounds = new Map<string, number>();

  constructor(name: ThemeName, colours: Abilities['colours']) {
    this.colours = colours;
    const isLight = name === 'light';
    for (const [role, [darkInk, darkGround, lightInk, lightGround, basic]] of Object.entries(COLOURS)) {
      const safe = name === 'colour-blind' ? COLOUR_BLIND[role as Role] : undefined;
      if (colours === 256) {
        this.inks.set(role, styleOf(isLight ? lightInk : (safe?.[0] ?? darkInk), 0));
        this.grounds.set(role, isLight ? lightGround : (safe?.[1] ?? darkGround));
      } else {
        const onLight = basic === WHITE || basic === YELLOW ? BLACK : basic === CYAN ? BLUE : basic;
        const ink = colours === 0 ? DEFAULT_COLOUR : isLight ? onLight : (safe?.[2] ?? basic);
        this.inks.set(role, styleOf(ink, 0, LOUD.has(role) && !(isLight && colours) ? BOLD : 0));
      }
    }
    if (colours === 256)
      for (const [surface, pair] of Object.entries(SURFACES)) this.grounds.set(surface, pair[isLight ? 1 : 0]);
    if (colours === 8) this.grounds.set('page', isLight ? WHITE : BLACK);
    this.page = this.ink('text') | (this.ground('page') ?? DEFAULT_COLOUR);
  }

  /** A style with no background. */
  ink(role: string | undefined, bold?: boolean): Style {
    return (this.inks.get(role ?? 'text') ?? this.inks.get('text')!) | (bold ? BOLD : 0);
  }

  /** Undefined where the terminal has no colour to spare for it. */
  ground(role: string | undefined): number | undefined {
    return role === undefined ? undefined : this.grounds.get(role);
  }
}
