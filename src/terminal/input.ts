/**
 * A key's `name` is a lower-case character or a word such as `up`, `enter`, `shift+left` or `ctrl+c`, so Caps Lock
 * changes nothing. `text` is what it types.
 */
export interface Key {
  type: 'key';
  name: string;
  text?: string;
}

/** The mouse has moved, with its main button down or not. */
export interface Motion {
  type: 'motion';
  x: number;
  y: number;
  isDrag: boolean;
}

/** Sideways, `down` means to the right. */
export interface Wheel {
  type: 'wheel';
  down: boolean;
  isSideways?: boolean;
}

export type Input =
  Key | Motion | Wheel | { type: 'click' | 'other-click'; x: number; y: number } | { type: 'paste'; text: string };
