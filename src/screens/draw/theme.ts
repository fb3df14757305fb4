import type { Role } from '../../engine/scene.ts';
import type { ThemeName } from '../../host/settings-schema.ts';
import { BOLD, DEFAULT_COLOUR, foregroundOf, styleOf, type Style } from '../../terminal/cells.ts';
import type { Abilities } from '../../terminal/terminal.ts';
import { BLACK, BLUE, COLOURS, COLOUR_BLIND, CYAN, GEM_PAINTS, MATERIALS, SURFACES, WHITE, YELLOW } from './colours.ts';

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

  /** A role's colour in a painting. */
  paint(role: string | undefined): number {
    const isMaterial = role !== undefined && Object.hasOwn(MATERIALS, role);
    return isMaterial ? this.grounds.get(role)! : (GEM_PAINTS.get(role ?? '') ?? foregroundOf(this.ink(role)));
  }

  /** Undefined where the terminal has no colour to spare for it. */
  ground(role: string | undefined): number | undefined {
    return role === undefined ? undefined : this.grounds.get(role);
  }
}
