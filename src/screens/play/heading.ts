import type { Session } from '../../host/session.ts';
import { clipped } from '../../strings/width.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawTitleBar } from '../draw/chrome.ts';

/** The title bar of a run: the game, where it stands, who plays and on what seed. */
export function drawHeading(canvas: Canvas, { game, run, start }: Session): void {
  if (canvas.alreadyShows('heading', run.scene.title)) return;
  const room = canvas.width < 100 ? 12 : 24;
  drawTitleBar(
    canvas,
    game.title,
    run.scene.title,
    `${clipped(start.name, room)} · seed ${clipped(start.seed, room + 4)}`,
  );
}
