export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxOf(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** The part of a box that lies within another. Its width or height is 0 or less where none does. */
export function clip(box: Box, within: Box): Box {
  if (box === within) return box;
  const x = Math.max(box.x, within.x);
  const y = Math.max(box.y, within.y);
  const right = Math.min(box.x + box.width, within.x + within.width);
  const bottom = Math.min(box.y + box.height, within.y + within.height);
  return boxOf(x, y, right - x, bottom - y);
}

export function meets(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
