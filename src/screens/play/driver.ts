import type { Camera, Controller, Mode, Press, Stride, Ui } from '../../engine/controls.ts';
import type { Advice } from '../../engine/game.ts';
import { isScored } from '../../host/scores.ts';
import type { Session } from '../../host/session.ts';
import type { Animator } from '../animator.ts';
import type { App } from '../app.ts';
import { Pace } from '../pace.ts';
import { MenuPopup, confirmation, type Hinting } from '../popups/menu.ts';
import { PagePopup } from '../popups/page.ts';
import { giveHint, letBotPlay } from './bot.ts';
import type { Commander } from './commander.ts';
import { atRest, beatMs, isPaused, type PlayMode } from './mode.ts';
import { Notices } from './notices.ts';
import { Walk } from './walk.ts';

/** What the driver moves on the screen, besides the scene. */
interface Stage {
  camera: Camera;
  animator: Animator;
}

/** Moves a game on: by the player's presses, the clock, a walk or the bot, as its mode says. */
export class Driver implements Commander {
  readonly session: Session;
  readonly notices: Notices;
  readonly controller: Controller;
  /** The modes that the game's own controls have entered, such as aiming. */
  readonly nested: Mode[] = [];
  mode: PlayMode;
  private readonly app: App;
  private readonly stage: Stage;
  /** How many times faster than normal the clock runs. */
  private speed = 1;

  constructor(app: App, session: Session, isWatching: boolean, stage: Stage) {
    const { game, run } = session;
    const startsPaused = game.realTime && run.step > 0;
    this.app = app;
    this.stage = stage;
    this.session = session;
    session.withProgress = (work) => work(app.progress());
    this.notices = new Notices(run);
    this.mode = atRest(startsPaused);
    if (isWatching) this.mode = { is: 'watching', pace: new Pace(game.realTime), isPaused: startsPaused };
    this.controller = game.controls.attach(this.ui());
    // A pause on top of a held clock would swallow the first key.
    if (!isWatching && this.speed === 0) this.mode = atRest(false);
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
    const isHinted = this.mode.is === 'hinted' || this.mode.is === 'warned';
    if (this.notices.expireAt(step, isHinted) && isHinted) this.mode = atRest(isPaused(this.mode));
    this.app.speaker.cue(step.patch.sounds);
    this.stage.animator.play(step.patch.beats);
    if (step.patch.focus) this.stage.camera.follow();
    if (this.mode.is !== 'watching' && !this.isOver) this.controller.stepped?.();
    return true;
  }

  beat(): void {
    const { mode } = this;
    if (mode.is === 'walking') return this.walkOn(mode.walk);
    if (mode.is !== 'watching') return void this.send('tick');
    for (let left = mode.pace.stepsABeat; left > 0 && !mode.isPaused; left--) {
      const advice = letBotPlay(this);
      mode.isPaused = !advice;
      mode.marks = advice?.whyShown ? advice.marks : undefined;
    }
  }

  /** A press is `spent` on the mode, or else reaches the game's controls, which say whether they took it. */
  press(press: Press): 'spent' | 'taken' | 'left' {
    const before = this.wake();
    if (!before || before.is === 'walking') return 'spent';
    const wasPaused = isPaused(before);
    const warnedOf = before.is === 'warned' ? before.action : undefined;
    const action = (press.action === 'confirm' && warnedOf) || press.action;
    if (action && action !== warnedOf && this.warnOfHelp(action)) {
      this.mode = { is: 'warned', action, isPaused: wasPaused };
    } else if (action === 'hint') {
      this.showHint(wasPaused, before.is === 'hinted');
    } else if (action === 'confirm' && before.is === 'hinted') {
      this.followHint(before.advice, wasPaused);
    } else if (!wasPaused && action === 'pause') {
      this.mode = { is: 'paused' };
    } else if (!wasPaused) {
      if (this.helps(action)) this.takeHelp();
      const isTaken = this.controls.press({ ...press, action });
      return isTaken || action !== press.action ? 'taken' : 'left';
    }
    return 'spent';
  }

  click(x: number, y: number, button: 'click' | 'otherClick' = 'click'): void {
    const before = this.wake();
    if (before && before.is !== 'walking' && !isPaused(before)) this.controls[button]?.(x, y);
  }

  /** Drops a hint, or else leaves a mode of the game's controls. Returns false when there was neither. */
  cancel(): boolean {
    this.notices.clear();
    this.stage.camera.follow();
    this.controller.point?.(undefined);
    if (this.mode.is !== 'hinted' && this.mode.is !== 'warned') return this.nested.pop() !== undefined;
    this.mode = atRest(this.mode.isPaused);
    return true;
  }

  /** A nudge is followed by its reasoning, and that by its commands. */
  private followHint({ command, then, nudge }: Advice, wasPaused: boolean): void {
    if (nudge) return this.showHint(wasPaused, true);
    this.mode = atRest(wasPaused);
    if (!then) return void this.send(command);
    const strides = [command, ...then].map((one): Stride => ({ command: one }));
    this.startWalk(() => strides.shift() ?? { stop: '' });
  }

  private showHint(wasPaused: boolean, isAskedAgain: boolean): void {
    const advice = giveHint(this, isAskedAgain);
    this.takeHelp();
    if (advice?.whyShown) this.stage.camera.reveal([...(advice.marks ?? []), this.session.run.scene.focus]);
    this.mode = advice ? { is: 'hinted', advice, isPaused: wasPaused } : atRest(wasPaused);
  }

  /** Aiming or pointing would swallow the help, or draw over it. */
  private takeHelp(): void {
    this.session.mark('hints');
    this.nested.length = 0;
    this.controller.point?.(undefined);
  }

  private helps(action: string | undefined): boolean {
    return action === 'hint' || this.session.game.controls.actions.some(({ id, helps }) => id === action && helps);
  }

  /** Says so, and returns true, when this action would be the first to mark a scored run as helped. */
  private warnOfHelp(action: string): boolean {
    const { marks } = this.session;
    if (!this.helps(action) || marks.has('hints') || !isScored(marks)) return false;
    const what = action === 'hint' ? 'A hint' : `The ${action}`;
    this.notices.say(`${what} marks this run as helped in the scores. Ask again to go ahead.`, 'warn');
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

  private hinting(): Hinting {
    const keys = this.app.keymap(this.session.game).action('hint')?.keys ?? [];
    return { keys, ask: () => void this.press({ key: '', action: 'hint' }) };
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
      choose: (menu) => app.push(new MenuPopup(app, menu, menu.takesHints ? this.hinting() : undefined)),
      confirm: (question, yes) => app.push(confirmation(app, question, yes)),
      show: (title, rows) => app.push(new PagePopup(app, title, rows)),
      auto: (next) => this.startWalk(next),
      camera: this.stage.camera,
      pace: (times) => void (this.speed = times),
    };
  }
}
