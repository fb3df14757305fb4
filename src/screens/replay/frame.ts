// How an exported replay looks, whether it becomes an asciicast or a web page.
import type { Beat } from '../../engine/scene.ts';
import type { ThemeName } from '../../host/settings-schema.ts';
import type { Header } from '../../recording/format.ts';
import { clipped } from '../../strings/width.ts';
import { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, drawTitleBar } from '../draw/chrome.ts';
import { drawScene } from '../draw/scene.ts';
import { Theme } from '../draw/theme.ts';
import type { Playhead } from './playhead.ts';

export interface Presentation {
  theme: ThemeName;
  colour: boolean;
  unicode: boolean;
  speed: number;
}

export type Billing = Pick<Header, 'title' | 'name' | 'seed'>;

export function canvasFor({ theme, colour, unicode }: Omit<Presentation, 'speed'>): Canvas {
  return new Canvas(80, 24, new Theme(theme, colour ? 256 : 0), unicode);
}

export function drawFrame(canvas: Canvas, { title, name, seed }: Billing, playhead: Playhead, beat?: Beat): void {
  const { reel, step, scene } = playhead;
  canvas.keep();
  drawTitleBar(canvas, title, scene.title, `${clipped(name, 12)} · seed ${clipped(seed, 16)}`);
  drawScene(canvas, scene, { art: reel.artAt(step), beat });
  drawKeysLine(canvas, [
    ['step', `${step} of ${reel.last}`],
    ['', playhead.command],
  ]);
}
