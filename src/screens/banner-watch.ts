import type { Row } from '../engine/scene.ts';
import { now } from '../host/clock.ts';

/** The keys that won a level are often still being pressed when its banner comes up. */
const LEAST_SHOWN_MS = 1000;

/** Lets a player wave away a banner that they have read, since it covers the board. */
export class BannerWatch {
  private shown = '';
  private shownAt = 0;
  private isDismissed = false;

  /** What to draw in place of a scene's banner. It waits for the animation that earned it. */
  filter(banner: readonly Row[], isAnimating: boolean): readonly Row[] {
    const text = banner.length > 0 && !isAnimating ? JSON.stringify(banner) : '';
    if (text !== this.shown) {
      this.shown = text;
      this.shownAt = now();
      this.isDismissed = false;
    }
    return text && !this.isDismissed ? banner : [];
  }

  dismiss(): void {
    if (now() - this.shownAt >= LEAST_SHOWN_MS) this.isDismissed = true;
  }
}
