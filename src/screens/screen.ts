import type { Key } from '../terminal/keys.ts';
import type { Canvas } from './draw/canvas.ts';

export interface Screen {
  /** Drawn over the screen beneath it. */
  readonly isPopup?: boolean;
  /** The least columns and rows, where the usual least is not enough. */
  readonly needs?: readonly [number, number];
  draw(canvas: Canvas): void;
  key(key: Key): void;
  /** Only screens with a field to type in take pastes. */
  paste?(text: string): void;
  /** Told after every input whether it is the screen in use. Clocks run only while it is. */
  attend?(isInUse: boolean): void;
  /** The player has been away: the job was suspended, or the window too small. */
  interrupt?(): void;
  /** It has left the stack for good. */
  leave?(): void;
}

export interface Stack {
  push(screen: Screen): void;
  pop(): void;
}
