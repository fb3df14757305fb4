// What is written on a maze: the player's marks, the pointer, lit places, and signs at the window's edge.
import type { Frame, Look, Role, Sprite } from '../../engine/scene.ts';
import { DIRECTIONS } from '../../grid/directions.ts';
import { TILES, bold, centred, drawn, word, type Tile } from './tiles.ts';

/** Corners round a tile. They leave the place itself, and its passages, to be seen. */
function corners(marks: string, edge: string): (tile: Tile) => Frame {
  return ({ width, height }) => {
    const arm = width > 9 ? edge : '';
    const row = (left: string, right: string): string => (left + arm).padEnd(width - 1 - arm.length) + arm + right;
    return { rows: [row(marks[0]!, marks[1]!), ...Array<string>(height - 2).fill(''), row(marks[2]!, marks[3]!)] };
  };
}

export function signSprites(): Record<string, Sprite> {
  const toward = DIRECTIONS.map((direction, way): [string, Sprite] => {
    const arrow = '▲▶▼◀'[way]!;
    const rows = [direction === 'west' ? `${arrow}§` : `§${arrow}`];
    return [`toward-${direction}`, { role: 'accent', ground: 'accent', bold: true, frames: [{ rows }] }];
  });
  const letter = (tile: Tile): Frame => centred(tile, '§§§');
  return {
    ...Object.fromEntries(toward),
    pointer: { ...bold(drawn('hero', corners('┏┓┗┛', '━'))), ascii: TILES.map(corners('####', '=')) },
    lit: drawn('accent', corners('╭╮╰╯', '─')),
    outline: { ...drawn('accent', corners('╭╮╰╯', '─')), rich: [] },
    letter: bold(drawn('shadow', letter, letter)),
    tag: { ...bold(drawn('hero', ({ width }) => ({ rows: ['§§§'], x: width > 9 ? 2 : 0 }))), ground: 'accent' },
    unknown: word('dim', '?'),
    'marked-monster': word('hero', 'M?', '!M!'),
    'marked-safe': word('good', 'ok'),
  };
}

/** A place that is being spoken of, and has a picture of its own: it gets a frame, and a tag in the corner. */
export function framedLook(role: Role, tag: string): Look {
  return `lit:${role}|tag=${tag}`;
}

/** A place that is being spoken of, where there is only the dark: it is lit up, with the tag in the middle. */
export function litLook(material: Role, tag: string): Look {
  return `hollow:${material}|outline:${material}|letter=${tag}`;
}
