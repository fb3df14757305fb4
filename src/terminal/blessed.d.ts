// The few parts of blessed that the adapter uses. Its main file loads every widget, so they are imported one by one.
declare module 'blessed/lib/widgets/screen.js' {
  type Cell = [style: number, character: string];
  export default class Screen {
    constructor(options: object);
    lines: (Cell[] & { dirty: boolean })[];
    cols: number;
    rows: number;
    /** Whether it looks out for characters that are two columns wide. */
    fullUnicode: boolean;
    /** `_buf` holds what has been drawn since the last flush. */
    program: { _buf: string; flush(): void };
    draw(firstRow: number, lastRow: number): void;
    /** Clears the terminal, and what blessed believes to be on it. */
    realloc(): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
}

declare module 'blessed/lib/tput.js' {
  const Tput: { prototype: { setup(): void } };
  export default Tput;
}

declare module 'blessed/lib/unicode.js' {
  const unicode: { charWidth(character: string): number };
  export default unicode;
}
