import { Fault } from '../engine/faults.ts';

/** In characters. The longest command has 200. */
export const LONGEST_LINE = 65_536;
/** Input that goes on this long with no line end is not commands at all. */
const ENDLESS = 64 * 1024 * 1024;

/**
 * Lines as they arrive, ended by LF, CRLF or a bare CR. Node's readline would keep a line of any length. Here one that
 * is over the limit is handed on at once, cut to just past it, and the rest of it is dropped.
 */
export async function* linesFrom(chunks: AsyncIterable<string>): AsyncGenerator<string, void> {
  let line = '';
  let length = 0;
  let afterReturn = false;
  for await (const chunk of chunks) {
    const parts: string[] = (afterReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      const isEnded = index < parts.length - 1;
      const wasHandedOn = length > LONGEST_LINE;
      length += part.length;
      if (length > ENDLESS) throw new Fault('The input is not lines of commands: it has gone 64 MB with no line end.');
      if (!wasHandedOn) line += part;
      if (!wasHandedOn && (isEnded || length > LONGEST_LINE)) yield line.slice(0, LONGEST_LINE + 1);
      if (isEnded) [line, length] = ['', 0];
    }
  }
  if (length > 0 && length <= LONGEST_LINE) yield line;
}
