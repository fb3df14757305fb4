/** No finger taps this often within two ticks. */
const FLURRY = 3;

/** Tells a held key from taps. Terminals report no release, so the only sign is how thickly presses come. */
export class Keyboard {
  private action?: string;
  /** Presses of that action since the last tick, and between the three ticks before. */
  private now = 0;
  private last = 0;
  private earlier = 0;
  private isRepeating = false;

  /** The action whose key is still down, as far as can be told. Repeats that have thinned out mean it was let go. */
  get held(): string | undefined {
    if (!this.isRepeating) return undefined;
    const hasThinnedOut = this.now === 0 && this.last < Math.min(FLURRY, this.earlier);
    return hasThinnedOut ? undefined : this.action;
  }

  /** Returns true when the press is a repeat. */
  press(action: string): boolean {
    if (action !== this.action) {
      this.action = action;
      this.now = this.last = this.earlier = 0;
      this.isRepeating = false;
    }
    this.now++;
    if (this.now + this.last >= FLURRY) this.isRepeating = true;
    return this.isRepeating;
  }

  tick(): void {
    if (this.now === 0) this.isRepeating = false;
    [this.earlier, this.last, this.now] = [this.last, this.now, 0];
  }
}
