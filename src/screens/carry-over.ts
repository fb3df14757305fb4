import { now } from '../host/clock.ts';
import type { Input } from '../terminal/input.ts';
import type { Screen } from './screen.ts';

/** A key that comes again within this is still being pressed: a held one starts to repeat after at most 660 ms. */
export const LET_GO_MS = 700;
/** Once it repeats, it comes at least this often. */
const REPEAT_MS = 110;
/** Its first repeat never comes sooner than this. */
const FIRST_REPEAT_MS = 150;
/** Presses closer than this came in one read, so they were typed ahead on purpose. */
const ONE_READ_MS = 8;
/** Nobody has read an ending in less, so any key before then was meant for the game. */
const GLANCE_MS = 400;

interface Watch {
  screen: Screen;
  shownAt: number;
  /** What was being pressed when the screen came up. */
  pressed: Set<string>;
  isRepeating?: boolean;
}

/** A double click is a key pressed twice. */
const nameOf = (input: Input): string => (input.type === 'key' ? input.name : input.type);

/**
 * Keeps a key that was already being pressed from answering what it brought up. Terminals report no releases, so it
 * goes by rhythm. A sudden question or an ending ignores such a key until there has been a pause in it. In other popups a
 * second press is usual, so there it waits an instant, and is dropped only if repeats follow it.
 */
export class CarryOver {
  private readonly pressedAt = new Map<string, number>();
  private readonly deliver: (input: Input) => void;
  private readonly update: () => void;
  private latest?: string;
  private watch?: Watch;
  private delayed?: { input: Input; timer: NodeJS.Timeout };

  constructor(deliver: (input: Input) => void, update: () => void) {
    this.deliver = deliver;
    this.update = update;
  }

  /** Told of each screen that comes up. */
  shown(screen: Screen): void {
    const time = now();
    const recent = [...this.pressedAt].filter(([, at]) => time - at < LET_GO_MS).map(([name]) => name);
    const pressed = screen.asks === 'ending' ? recent : recent.filter((name) => name === this.latest);
    this.watch = screen.asks || screen.isPopup ? { screen, shownAt: time, pressed: new Set(pressed) } : undefined;
    this.dropDelayed();
  }

  /** Delivers an input now, soon or never. Returns false when a question or an ending has ignored it. */
  offer(input: Input, inUse: () => Screen | undefined): boolean {
    const name = nameOf(input);
    if (name !== this.latest) this.flush();
    const time = now();
    const gap = time - (this.pressedAt.get(name) ?? -Infinity);
    this.pressedAt.delete(name);
    this.pressedAt.set(name, time);
    if (this.pressedAt.size > 16) this.pressedAt.delete(this.pressedAt.keys().next().value!);
    this.latest = name;

    const watch = this.watch?.screen === inUse() ? this.watch : undefined;
    const isCarried = watch !== undefined && watch.pressed.has(name) && gap < LET_GO_MS;
    // Whoever wants to leave need not wait, and a stray q costs nothing, since the run is stored.
    const isEarly = watch?.screen.asks === 'ending' && time - watch.shownAt < GLANCE_MS && name !== 'q';
    const isSudden = watch?.screen.asks === 'suddenly' || watch?.screen.asks === 'ending';
    if (watch && isSudden && (isCarried || isEarly)) {
      watch.pressed.add(name);
      return false;
    }
    if (isCarried && input.type === 'key' && this.holdBack(watch, input, gap)) return true;
    // Another key ends a question's guard, so that Down and Enter answer it. In play, keys are pressed in turn.
    if (watch?.screen.asks === 'ending') watch.pressed.delete(name);
    else this.watch = undefined;
    this.deliver(input);
    return true;
  }

  stop(): void {
    this.dropDelayed();
  }

  private holdBack(watch: Watch, input: Input, gap: number): boolean {
    if (gap < REPEAT_MS && (this.delayed || watch.isRepeating)) {
      watch.isRepeating = true;
      this.dropDelayed();
      return true;
    }
    // Where a slip costs little, brisk taps are taken as they come.
    if (gap < (watch.screen.asks ? ONE_READ_MS : FIRST_REPEAT_MS)) return false;
    const release = (): void => {
      this.flush();
      this.update();
    };
    this.dropDelayed();
    watch.isRepeating = false;
    this.delayed = { input, timer: setTimeout(release, REPEAT_MS) };
    return true;
  }

  private flush(): void {
    const { delayed } = this;
    if (!delayed) return;
    this.dropDelayed();
    this.watch = undefined;
    this.deliver(delayed.input);
  }

  private dropDelayed(): void {
    clearTimeout(this.delayed?.timer);
    this.delayed = undefined;
  }
}
