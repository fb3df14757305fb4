import type { MenuItem } from '../engine/controls.ts';
import { clamp } from '../engine/numbers.ts';
import type { Beat } from '../engine/scene.ts';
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
import { drawRow } from './draw/rows.ts';
import { drawScene } from './draw/scene.ts';
import { MenuPopup } from './popups/menu.ts';
import { TypingPopup } from './popups/typing.ts';
import { pageItem } from './replay/offer.ts';
import { Playhead } from './replay/playhead.ts';
import type { Screen } from './screen.ts';

/** Plays a run file's stored scenes. No rules run, so it works for any revision and any game. */
export class ViewerScreen extends BoardScreen implements Screen {
  readonly drawsOverItself = true;
  private readonly tape: Tape;
  private readonly playhead: Playhead;
  private readonly clock = new Clock(() => this.beat());
  /** Where the scene last looked. A window that was panned stays so until that changes. */
  private focus = '';

  /** Opened at a step it waits there; otherwise it plays from the start. */
  constructor(app: App, tape: Tape, { step, speed }: { step?: number; speed?: number }) {
    super(app);
    this.tape = tape;
    const { realTime } = tape.header;
    this.playhead = new Playhead(tape.reel, { realTime, speed, onMove: (beats) => this.moved(beats) });
    this.playhead.seek(step ?? tape.first);
    if (step === undefined) this.playhead.toggle();
  }

  draw(canvas: Canvas): void {
    const { tape } = this;
    const { step, scene, isPlaying } = this.playhead;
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
      hint('t', 'take over'),
      hint('p', 'web page'),
      hint('enter', 'more'),
      hint('g', 'go to'),
      hint('home', 'start'),
      hint('end', 'end'),
    ];
    drawKeysLine(canvas, hints, [hint('escape', 'leave')]);
  }

  key({ name }: Key): void {
    if (this.pan(name) || this.playhead.key(name)) return;
    if (name === 'enter' || name === '?')
      this.app.push(new MenuPopup(this.app, { title: 'Replay', items: this.items() }));
    else if (name === 'escape') this.app.pop();
    else
      this.items()
        .find(({ key }) => key === name)
        ?.run();
  }

  settle(isInUse: boolean): void {
    if (isInUse && this.playhead.isPlaying) this.clock.run(this.playhead.pace.periodMs);
    else this.clock.stop();
  }

  interrupt(): void {
    this.playhead.isPlaying = false;
  }

  leave(): void {
    this.animator.stop();
    this.clock.stop();
  }

  private items(): MenuItem[] {
    const { app, tape, playhead } = this;
    const { step, isPlaying } = playhead;
    const move = (text: string, key: string): MenuItem => ({ label: text, key, run: () => void playhead.key(key) });
    return [
      move(isPlaying ? 'Pause' : 'Play', 'space'),
      { label: 'Go to a step', key: 'g', run: () => this.askStep() },
      move('To the start', 'home'),
      move('Back a tenth', 'pageup'),
      move('On a tenth', 'pagedown'),
      move('To the end', 'end'),
      { label: 'Take over from here (not scored)', key: 't', run: () => app.go.play(takeOver(app.host, tape, step)) },
      pageItem(app, () => tape),
      { label: 'Leave', key: 'q', run: () => app.pop() },
    ];
  }

  private drawProgress(canvas: Canvas): void {
    const { tape, playhead } = this;
    const { step, scene, pace, isPlaying } = playhead;
    const { first, last, summary } = tape;
    const ended = summary && summary.outcome !== 'playing' ? summary.outcome : 'end';
    const state = isPlaying ? `▶ ${pace.name}` : step === last ? ended : `paused ${pace.name}`;
    const isWide = canvas.width >= 110;
    const name = padded(`${tape.header.title}: ${scene.title}`, isWide ? 44 : canvas.width - 53);
    const x = drawTitleBar(canvas, 'Replay', name) + 1;
    const where = ` step ${`${step}`.padStart(`${last}`.length)}/${last} `;
    const width = clamp(canvas.width - x - widthOf(where) - (isWide ? 30 : 12), 2, 60);
    const command = isWide ? playhead.command : '';
    const bar = { value: step - first, max: last - first, width };
    drawRow(canvas, x, 0, canvas.width - x - 1, [
      bar,
      where,
      label(clipped(command, 16), 'dim'),
      GAP,
      label(state, 'accent', true),
    ]);
    canvas.onClick({ x, y: 0, width, height: 1 }, (column) =>
      playhead.seek(first + Math.round((column / (width - 1)) * (last - first))),
    );
  }

  private askStep(): void {
    const { first, last } = this.tape;
    const question = `A step from ${first} to ${last}:`;
    const check = (text: string): string | undefined =>
      /^\d+$/.test(text) && Number(text) >= first && Number(text) <= last
        ? undefined
        : `That is not a step from ${first} to ${last}.`;
    const done = (text: string): void => this.playhead.stopAt(Number(text));
    this.app.push(
      new TypingPopup(this.app, { title: 'Go to', question, suggestion: `${this.playhead.step}`, check, done }),
    );
  }

  private moved(beats: readonly Beat[]): void {
    const focus = `${this.playhead.scene.focus}`;
    this.animator.play(beats);
    if (focus !== this.focus) this.camera.follow();
    this.focus = focus;
  }

  private beat(): void {
    for (const sounds of this.playhead.advance()) this.app.speaker.cue(sounds);
    this.app.update();
  }
}
