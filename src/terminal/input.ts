/**
 * A key's `name` is a lower-case character or a word such as `up`, `enter`, `shift+left` or `ctrl+c`, so Caps Lock
 * changes nothing. `text` is what it types.
 */
export interface Key {
  type: 'key';
  name: string;
  text?: string;
}

export type Input =
  Key | { type: 'click'; x: number; y: number } | { type: 'wheel'; down: boolean } | { type: 'paste'; text: string };
