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

const [WIDE, HIGH] = [10, 20];
/** Shades are drawn as tints, since fonts leave gaps between them. */
const SHADES: Record<string, number> = { '░': 0.3, '▒': 0.55, '▓': 0.85, '█': 1 };
/** And blocks as rectangles. Each has a bit for each quarter that it fills, in reading order. */
const BLOCKS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟';

const tape = readTape(join(packageRoot, 'replays', 'sample-play.dungeon'));
const steps = Array.from({ length: tape.last }, (_, at) => tape.step(at + 1));
const lastWound = steps.findLast(({ scene }) => scene.say?.some(([text]) => text.includes('wounded a monster')))!.n;
const canvas = new Canvas(80, 24, new Theme('dark', 256), true);
for (const step of framesOf(tape, canvas)) if (step === lastWound) break;

const hex = (colour: number): string => `#${Buffer.from(rgbOf(colour)).toString('hex')}`;
function quartersOf(block: string, x: number, y: number, ink: string): string[] {
  return [0, 1, 2, 3]
    .filter((quarter) => BLOCKS.indexOf(block) & (1 << quarter))
    .map((quarter) => `x="${(x + (quarter & 1) / 2) * WIDE}" y="${(y + (quarter >> 1) / 2) * HIGH}"`)
    .map((corner) => `<rect ${corner} width="${WIDE / 2}" height="${HIGH / 2}" fill="${ink}"/>`);
}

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
    else if (BLOCKS.includes(character)) marks.push(...quartersOf(character, x, y, ink));
    else {
      const weight = style & BOLD ? ' font-weight="bold"' : '';
      marks.push(
        `<text x="${x * WIDE}" y="${y * HIGH + 15}" fill="${ink}"${weight}>&#${character.codePointAt(0)};</text>`,
      );
    }
  });
}
const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" shape-rendering="crispEdges"';
const size = `width="${canvas.width * WIDE}" height="${canvas.height * HIGH}"`;
writeFileSync(
  join(packageRoot, 'docs', 'picture.svg'),
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${grounds.join('')}${marks.join('')}</svg>\n`,
);
