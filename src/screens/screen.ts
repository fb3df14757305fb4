import type { Menu } from '../engine/controls.ts';
import type { Key, Motion, Wheel } from '../terminal/input.ts';
import type { Canvas } from './draw/canvas.ts';

export interface Screen {
  /** Drawn over the screen beneath it. */
  readonly isPopup?: boolean;
  /** The least columns and rows, where the usual least is not enough. */
  readonly needs?: readonly [number, number];
  /** It is a question or an ending, which a key that was already being pressed must not answer. */
  readonly asks?: Menu['asks'] | 'ending';
  /** Which of the player's own movement keys act as arrows here: all unless it says so, those up and down, or none. */
  readonly steering?: 'both' | 'rows' | 'none';
  /** Any letter means something to it just now, whatever its alphabet. */
  readonly takesLetters?: boolean;
  /** It can draw over its own last frame, so the canvas is not cleared for it. */
  readonly drawsOverItself?: boolean;
  /** Only draws: it never changes the game or the stack of screens. */
  draw(canvas: Canvas): void;
  key(key: Key): void;
  /** Without this, the wheel stands for the up and down arrows. */
  wheel?(wheel: Wheel): void;
  /** Returns true when there is something new to draw. */
  point?(motion: Motion): boolean;
  otherClick?(x: number, y: number): void;
  /** Any input but the mouse's motion ends an animation, and then does what it always does. */
  skip?(): void;
  /** Only screens with a field to type in take pastes. */
  paste?(text: string): void;
  /** Told, after anything has happened, whether it is the screen in use. Clocks run only while it is. */
  settle?(isInUse: boolean): void;
  /** The player has been away: the job was suspended, or the window too small. */
  interrupt?(): void;
  /** It has left the stack for good. */
  leave?(): void;
}

export interface Stack {
  push(screen: Screen): void;
  pop(): void;
  /** False when the player moves by that key, so that on this screen it cannot be a shortcut. */
  isFree(key: string, screen: Screen): boolean;
}
