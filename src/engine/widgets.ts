import type { Frame, Label, Line, Role, Row, Sprite } from './scene.ts';

export function label(text: string | number, role?: Role, bold?: boolean): Label {
  return { text: String(text), ...(role && { role }), ...(bold && { bold }) };
}

export function rowsOf(lines: readonly Line[]): Row[] {
  return lines.map(([text, role]) => [label(text, role)]);
}

export function button(text: string, action: string): Label {
  return { text, action };
}

export const GAP = { fill: ' ' } as const;

export function heading(text: string): Row {
  return [label(`${text} `, 'title', true), { fill: '─' }];
}

/** A name on the left and its value on the right. */
export function stat(name: string, value: string | number, role: Role = 'text'): Row {
  return [label(name, 'dim'), GAP, label(value, role, true)];
}

/** A mark on the board and what it means. */
export function key(mark: string, role: Role, meaning: string): Row {
  return [label(`${mark} `, role, true), label(meaning, 'dim')];
}

/** Green above half, yellow above a fifth, then red. */
export function healthRole(health: number, max: number): Role {
  return health * 2 > max ? 'good' : health * 5 > max ? 'warn' : 'danger';
}

export function meter(name: string, value: number, max: number, role: Role = healthRole(value, max)): Row {
  return [label(`${name} `, 'dim'), { value, max, role }, label(` ${value}/${max}`, role, true)];
}

/** A sprite from one picture for each tile size: a string for one row, a list for several, or a frame. */
export function sprite(role: Role, ...pictures: (string | string[] | Frame)[]): Sprite {
  return { role, frames: frames(...pictures) };
}

export function frames(...pictures: (string | string[] | Frame)[]): Frame[] {
  return pictures.map((picture) =>
    typeof picture === 'string' ? { rows: [picture] } : Array.isArray(picture) ? { rows: picture } : picture,
  );
}

/** A sprite that only tints its whole tile. */
export function tint(ground: Role, sizes: readonly [number, number][]): Sprite {
  return { ground, frames: sizes.map(([width, height]) => ({ rows: Array<string>(height).fill(' '.repeat(width)) })) };
}

/** Joins layers into a look, leaving out those that do not apply. */
export function layers(...parts: (string | false | null | undefined | 0)[]): string {
  let look = '';
  for (const part of parts) if (part) look = look ? `${look}|${part}` : part;
  return look;
}
