import type { Controller, Mode, Press, Stride, Ui } from '../../engine/controls.ts';
import type { Session } from '../../host/session.ts';
import type { App } from '../app.ts';
import { Pace } from '../pace.ts';
import { MenuPopup, confirmation } from '../popups/menu.ts';
import { PagePopup } from '../popups/page.ts';
import { giveHint, letBotPlay } from './bot.ts';
import type { Commander } from './commander.ts';
import { atRest, beatMs, isPaused, type PlayMode } from './mode.ts';
import { Notices } from './notices.ts';
import { Walk } from './walk.ts';

/** Moves a game on: by the player's presses, the clock, a walk or the bot, as its mode says. */
export class Driver implements Commander {
  readonly session: Session;
  readonly notices: Notices;
  readonly controller: Controller;
  /** The modes that the game's own controls have entered, such as aiming. */
  readonly nested: Mode[] = [];
  mode: PlayMode;
  private readonly app: App;
  /** How many times faster than normal the clock runs. */
  private speed = 1;

  constructor(app: App, session: Session, isWatching: boolean) {
    const { game, run } = session;
    const startsPaused = game.realTime && run.step > 0;
    this.app = app;
    this.session = session;
    this.notices = new Notices(run);
    this.mode = atRest(startsPaused);
    if (isWatching) this.mode = { is: 'watching', pace: new Pace(game.realTime), isPaused: startsPaused };
    this.controller = game.controls.attach(this.ui());
  }

  get isOver(): boolean {
    return this.session.run.outcome !== 'playing';
  }

  /** The game's controls that get the next press. */
  get controls(): Mode {
    return this.nested.at(-1) ?? this.controller;
  }

  get beatMs(): number | undefined {
    return beatMs(this.mode, this.session.game.realTime ? this.speed : 0);
  }

  send(command: string): boolean {
    const step = this.session.play(command);
    if (!step.ok) {
      this.notices.say(step.error, 'warn');
      return false;
    }
    const isHinted = this.mode.is === 'hinted';
    if (this.notices.expireAt(step, isHinted) && isHinted) this.mode = atRest(isPaused(this.mode));
    this.app.speaker.cue(step.patch.sounds);
    if (this.mode.is !== 'watching' && !this.isOver) this.controller.stepped?.();
    return true;
  }

  beat(): void {
    const { mode } = this;
    if (mode.is === 'walking') return this.walkOn(mode.walk);
    if (mode.is !== 'watching') return void this.send('tick');
    for (let left = mode.pace.stepsABeat; left > 0 && !mode.isPaused; left--) mode.isPaused = !letBotPlay(this);
  }

  /** A press is `spent` on the mode, or else reaches the game's controls, which say whether they took it. */
  press(press: Press): 'spent' | 'taken' | 'left' {
    const { action } = press;
    const before = this.wake();
    if (!before || before.is === 'walking') return 'spent';
    const wasPaused = isPaused(before);
    if (action === 'hint') {
      const advice = giveHint(this);
      this.nested.length = 0;
      this.mode = advice ? { is: 'hinted', advice, isPaused: wasPaused } : atRest(wasPaused);
    } else if (action === 'confirm' && before.is === 'hinted') {
      this.mode = atRest(wasPaused);
      this.send(before.advice.command);
    } else if (!wasPaused) {
      if (action !== 'pause') return this.controls.press(press) ? 'taken' : 'left';
      this.mode = { is: 'paused' };
    }
    return 'spent';
  }

  click(x: number, y: number): void {
    const before = this.wake();
    if (before && before.is !== 'walking' && !isPaused(before)) this.controls.click?.(x, y);
  }

  /** Drops a hint, or else leaves a mode of the game's controls. Returns false when there was neither. */
  cancel(): boolean {
    this.notices.clear();
    if (this.mode.is !== 'hinted') return this.nested.pop() !== undefined;
    this.mode = atRest(this.mode.isPaused);
    return true;
  }

  /** What every key and click does first: it ends a walk, a pause or a hint. Returns the mode that it ended. */
  private wake(): PlayMode | undefined {
    const { mode } = this;
    if (mode.is === 'watching' || this.isOver) return undefined;
    this.mode = { is: 'playing' };
    this.notices.clear();
    return mode;
  }

  private startWalk(next: () => Stride): void {
    const walk = new Walk(this, next);
    this.mode = { is: 'walking', walk };
    this.walkOn(walk);
  }

  private walkOn(walk: Walk): void {
    if (!walk.advance()) this.mode = { is: 'playing' };
  }

  private ui(): Ui<unknown> {
    const { app, session, nested } = this;
    return {
      view: () => session.run.view,
      memory: () => session.run.memory,
      send: (command) => this.send(command),
      say: (text, role) => this.notices.say(text, role),
      enter: (mode) => void nested.push(mode),
      leave: () => void nested.pop(),
      choose: (menu) => app.push(new MenuPopup(app, menu)),
      confirm: (question, yes) => app.push(confirmation(app, question, yes)),
      show: (title, rows) => app.push(new PagePopup(app, title, rows)),
      auto: (next) => this.startWalk(next),
      hinted: () => session.mark('hints'),
      pace: (times) => void (this.speed = times),
    };
  }
}
