import type { MenuItem } from '../engine/controls.ts';
import { clamp } from '../engine/numbers.ts';
import type { Scene } from '../engine/scene.ts';
import { GAP, label } from '../engine/widgets.ts';
import { Clock } from '../host/clock.ts';
import { takeOver } from '../host/resume.ts';
import { damageWarning } from '../recording/read.ts';
import type { Tape } from '../recording/tape.ts';
import { clipped, padded, widthOf } from '../strings/width.ts';
import type { Key } from '../terminal/input.ts';
import type { App } from './app.ts';
import { BoardScreen } from './board-screen.ts';
import type { Canvas } from './draw/canvas.ts';
import { drawKeysLine, drawTitleBar, keyName, type KeyHint } from './draw/chrome.ts';
import { sideways } from './draw/list.ts';
import { drawRow } from './draw/rows.ts';
import { drawScene } from './draw/scene.ts';
import { Pace } from './pace.ts';
import { MenuPopup } from './popups/menu.ts';
import { TypingPopup } from './popups/typing.ts';
import type { Screen } from './screen.ts';

/** Plays a run file's stored scenes. No rules run, so it works for any revision and any game. */
export class ViewerScreen extends BoardScreen implements Screen {
  readonly drawsOverItself = true;
  private readonly tape: Tape;
  private readonly pace: Pace;
  private readonly clock = new Clock(() => this.beat());
  private shown: { step: number; scene: Scene };
  private isPlaying: boolean;

  /** Opened at a step it waits there; otherwise it plays from the start. */
  constructor(app: App, tape: Tape, { step, speed }: { step?: number; speed?: number }) {
    super(app);
    this.tape = tape;
    this.pace = new Pace(tape.header.realTime, speed);
    this.shown = { step: tape.first, scene: tape.sceneAt(tape.first) };
    this.isPlaying = step === undefined && tape.last > tape.first;
    this.seek(step ?? tape.first);
  }

  draw(canvas: Canvas): void {
    const { tape, isPlaying } = this;
    const { step, scene } = this.shown;
    const warning = (step === tape.first || step === tape.last) && damageWarning(tape);
    drawScene(canvas, scene, {
      art: tape.artAt(step),
      beat: this.animator.beat,
      camera: this.camera,
      notices: warning ? [[label(warning, 'warn')]] : [],
    });
    this.drawProgress(canvas);
    const hint = (key: string, text: string): KeyHint => [
      keyName(key),
      text,
      () => this.key({ type: 'key', name: key }),
    ];
    const hints: KeyHint[] = [
      hint('space', isPlaying ? 'pause' : 'play'),
      ['←→', 'step'],
      ['↑↓', 'speed'],
      hint('g', 'go to'),
      hint('t', 'take over'),
      hint('enter', 'more'),
      hint('home', 'start'),
      hint('end', 'end'),
    ];
    drawKeysLine(canvas, hints, [hint('escape', 'leave')]);
  }

  key({ name }: Key): void {
    if (this.pan(name)) return;
    const by = sideways(name);
    if (by) this.stopAt(this.shown.step + by);
    else if (name === 'enter' || name === '?')
      this.app.push(new MenuPopup(this.app, { title: 'Replay', items: this.items() }));
    else if (name === 'escape') this.app.pop();
    else if (!this.pace.turn(name))
      this.items()
        .find(({ key }) => key === name)
        ?.run();
  }

  settle(isInUse: boolean): void {
    if (isInUse && this.isPlaying) this.clock.run(this.pace.periodMs);
    else this.clock.stop();
  }

  interrupt(): void {
    this.isPlaying = false;
  }

  leave(): void {
    this.animator.stop();
    this.clock.stop();
  }

  private items(): MenuItem[] {
    const { app, tape } = this;
    const { step } = this.shown;
    const leap = Math.ceil((tape.last - tape.first) / 10);
    return [
      { label: this.isPlaying ? 'Pause' : 'Play', key: 'space', run: () => this.toggle() },
      { label: 'Go to a step', key: 'g', run: () => this.askStep() },
      { label: 'To the start', key: 'home', run: () => this.stopAt(tape.first) },
      { label: 'Back a tenth', key: 'pageup', run: () => this.seek(step - leap) },
      { label: 'On a tenth', key: 'pagedown', run: () => this.seek(step + leap) },
      { label: 'To the end', key: 'end', run: () => this.stopAt(tape.last) },
      { label: 'Take over from here (not scored)', key: 't', run: () => app.go.play(takeOver(app.host, tape, step)) },
      { label: 'Leave', key: 'q', run: () => app.pop() },
    ];
  }

  private drawProgress(canvas: Canvas): void {
    const { tape, pace, isPlaying } = this;
    const { step } = this.shown;
    const { first, last, summary } = tape;
    const ended = summary && summary.outcome !== 'playing' ? summary.outcome : 'end';
    const state = isPlaying ? `▶ ${pace.name}` : step === last ? ended : `paused ${pace.name}`;
    const isWide = canvas.width >= 110;
    const name = padded(`${tape.header.title}: ${this.shown.scene.title}`, isWide ? 44 : canvas.width - 53);
    const x = drawTitleBar(canvas, 'Replay', name) + 1;
    const where = ` step ${`${step}`.padStart(`${last}`.length)}/${last} `;
    const width = clamp(canvas.width - x - widthOf(where) - (isWide ? 30 : 12), 2, 60);
    const command = isWide && step > first ? tape.step(step).command : '';
    const bar = { value: step - first, max: last - first, width };
    drawRow(canvas, x, 0, canvas.width - x - 1, [
      bar,
      where,
      label(clipped(command, 16), 'dim'),
      GAP,
      label(state, 'accent', true),
    ]);
    canvas.onClick({ x, y: 0, width, height: 1 }, (column) =>
      this.seek(first + Math.round((column / (width - 1)) * (last - first))),
    );
  }

  private askStep(): void {
    const { first, last } = this.tape;
    const question = `A step from ${first} to ${last}:`;
    const check = (text: string): string | undefined =>
      /^\d+$/.test(text) && Number(text) >= first && Number(text) <= last
        ? undefined
        : `That is not a step from ${first} to ${last}.`;
    const done = (text: string): void => this.stopAt(Number(text));
    this.app.push(
      new TypingPopup(this.app, { title: 'Go to', question, suggestion: `${this.shown.step}`, check, done }),
    );
  }

  private toggle(): void {
    if (this.shown.step === this.tape.last) this.seek(this.tape.first);
    this.isPlaying = !this.isPlaying && this.shown.step < this.tape.last;
  }

  private stopAt(step: number): void {
    this.isPlaying = false;
    this.seek(step);
  }

  private seek(target: number): void {
    const { tape } = this;
    const step = clamp(target, tape.first, tape.last);
    const before = { step: this.shown.step, focus: `${this.shown.scene.focus}` };
    this.shown = { step, scene: tape.sceneAt(step, this.shown) };
    this.animator.play(step === before.step + 1 ? tape.step(step).scene.beats : []);
    if (`${this.shown.scene.focus}` !== before.focus) this.camera.follow();
    if (step === tape.last) this.isPlaying = false;
  }

  private beat(): void {
    const { tape } = this;
    let { step } = this.shown;
    // In a real-time game only ticks take time.
    for (let left = this.pace.stepsABeat; left > 0 && step < tape.last;) {
      const { command, scene } = tape.step(++step);
      if (!tape.header.realTime || command === 'tick') left--;
      if (this.pace.stepsABeat === 1) this.app.speaker.cue(scene.sounds);
    }
    this.seek(step);
    this.app.update();
  }
}
