import type { Reel } from '../recording/reel.ts';
import { Animator } from '../screens/animator.ts';
import type { Canvas } from '../screens/draw/canvas.ts';
import { canvasFor, drawFrame } from '../screens/replay/frame.ts';
import { Playhead } from '../screens/replay/playhead.ts';
import type { Programme } from '../screens/replay/programme.ts';
import { printable } from '../strings/prose.ts';
import { groundOf } from '../terminal/cells.ts';
import { webColoursOf } from '../terminal/palette.ts';
import { element } from './elements.ts';
import { Painter } from './painter.ts';

const STORY_LINES = 4;

/** Plays a run on the page. Every control ends as a key of the terminal's viewer, or as a seek. */
export class Player {
  readonly settings = { animations: !matchMedia('(prefers-reduced-motion: reduce)').matches };
  private readonly programme: Programme;
  private readonly canvas: Canvas;
  private readonly playhead: Playhead;
  private readonly animator = new Animator(this);
  private readonly painter = new Painter(element('picture'), element('text'));
  private readonly bar = element<HTMLInputElement>('bar');
  private clock?: { periodMs: number; timer: ReturnType<typeof setInterval> };

  constructor(programme: Programme, reel: Reel) {
    const { realTime, speed } = programme;
    this.programme = programme;
    this.canvas = canvasFor(programme);
    this.playhead = new Playhead(reel, { realTime, speed, onMove: (beats) => this.animator.play(beats) });
    Object.assign(this.bar, { min: reel.first, max: reel.last });
    this.dressPage();
    if (this.settings.animations) this.playhead.toggle();
    this.update();
  }

  /** Returns true when the key means something here. */
  key(name: string): boolean {
    const isTaken = this.playhead.key(name);
    this.update();
    return isTaken;
  }

  seek(step: number): void {
    this.playhead.seek(step);
    this.update();
  }

  update(): void {
    const { canvas, playhead } = this;
    drawFrame(canvas, this.programme, playhead, this.animator.beat);
    this.painter.show(canvas);
    this.bar.value = `${playhead.step}`;
    this.label('play', playhead.isPlaying ? 'Pause' : playhead.isAtEnd ? 'Again' : 'Play');
    this.label('speed', playhead.pace.name);
    this.tellStory();
    this.keepTime();
  }

  /** Replacing a button's text under a finger would lose the tap, so it is left alone unless it changes. */
  private label(id: string, text: string): void {
    if (element(id).textContent !== text) element(id).textContent = text;
  }

  private keepTime(): void {
    const { playhead } = this;
    const periodMs = playhead.isPlaying ? playhead.pace.periodMs : undefined;
    if (periodMs === this.clock?.periodMs) return;
    clearInterval(this.clock?.timer);
    const beat = (): void => {
      playhead.advance();
      this.update();
    };
    this.clock = periodMs ? { periodMs, timer: setInterval(beat, periodMs) } : undefined;
  }

  private inkOf(role: string | undefined): string {
    const { theme } = this.canvas;
    return webColoursOf(theme.ink(role) | groundOf(theme.page))[0];
  }

  private dressPage(): void {
    const { title, name, seed, outcome, score } = this.programme;
    const result = outcome === 'playing' ? 'unfinished' : outcome;
    document.title = printable(`${title}: a run by ${name}`);
    this.label('title', printable(title));
    this.label('billing', printable(`${result}, score ${score} · ${name} · seed ${seed}`));
    const page = webColoursOf(this.canvas.theme.page)[1];
    const colours = { page, ink: this.inkOf('text'), dim: this.inkOf('dim'), accent: this.inkOf('title') };
    for (const [use, colour] of Object.entries(colours)) document.documentElement.style.setProperty(`--${use}`, colour);
  }

  private tellStory(): void {
    const lines = this.playhead.scene.log.slice(-STORY_LINES).map(([text, role]) => {
      const line = Object.assign(document.createElement('p'), { textContent: printable(text) });
      line.style.color = this.inkOf(role);
      return line;
    });
    element('story').replaceChildren(...lines);
  }
}
