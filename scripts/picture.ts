// Draws docs/picture.svg from a step of the Dungeon Master sample, with the program's own renderer.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../src/host/home.ts';
import { readTape } from '../src/recording/read.ts';
import { framesOf } from '../src/screens/cast.ts';
import { Canvas } from '../src/screens/draw/canvas.ts';
import { Theme } from '../src/screens/draw/theme.ts';
import { BOLD } from '../src/terminal/cells.ts';
import { rgbOf } from './palette.ts';

const [WIDE, HIGH] = [9, 18];
/** Shades are drawn as tints, since fonts leave gaps between them. */
const SHADES: Record<string, number> = { '░': 0.3, '▒': 0.55, '▓': 0.85, '█': 1 };

const tape = readTape(join(packageRoot, 'replays', 'sample-play.dungeon'));
const steps = Array.from({ length: tape.last }, (_, at) => tape.step(at + 1));
const lastWound = steps.findLast(({ scene }) => scene.say?.some(([text]) => text.includes('wounded a monster')))!.n;
const canvas = new Canvas(80, 24, new Theme('dark', 256), true);
for (const step of framesOf(tape, canvas)) if (step === lastWound) break;

const hex = (colour: number): string => `#${Buffer.from(rgbOf(colour)).toString('hex')}`;
const grounds: string[] = [];
const marks: string[] = [];
for (let y = 0; y < canvas.height; y++) {
  const styles = canvas.styles.subarray(y * canvas.width, (y + 1) * canvas.width);
  const box = (x: number, cells: number): string =>
    `x="${x * WIDE}" y="${y * HIGH}" width="${cells * WIDE}" height="${HIGH}"`;
  styles.forEach((style, x) => {
    const character = canvas.characters[y * canvas.width + x]!;
    const [ink, ground] = [hex((style >> 9) & 0x1ff), style & 0x1ff];
    if (x === 0 || ground !== (styles[x - 1]! & 0x1ff))
      grounds.push(`<rect ${box(x, canvas.width - x)} fill="${hex(ground)}"/>`);
    if (SHADES[character]) marks.push(`<rect ${box(x, 1)} fill="${ink}" opacity="${SHADES[character]}"/>`);
    else if (character !== ' ') {
      const weight = style & BOLD ? ' font-weight="bold"' : '';
      marks.push(
        `<text x="${x * WIDE}" y="${y * HIGH + 14}" fill="${ink}"${weight}>&#${character.codePointAt(0)};</text>`,
      );
    }
  });
}
const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" shape-rendering="crispEdges"';
const size = `width="${canvas.width * WIDE}" height="${canvas.height * HIGH}"`;
writeFileSync(
  join(packageRoot, 'docs', 'picture.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${grounds.join('')}${marks.join('')}</svg>\n`,
);
