import type { Controller, Ui, Mode, Press, Stride } from '../../engine/controls.ts';
import type { Advice } from '../../engine/game.ts';
import type { Art, Role, Row } from '../../engine/scene.ts';
import { TICKS_A_SECOND } from '../../engine/time.ts';
import { label } from '../../engine/widgets.ts';
import { Clock, now } from '../../host/clock.ts';
import type { Keymap } from '../../host/keymap.ts';
import type { Session } from '../../host/session.ts';
import { capital } from '../../strings/prose.ts';
import type { Key } from '../../terminal/input.ts';
import type { App } from '../app.ts';
import { LET_GO_MS } from '../carry-over.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, type KeyHint } from '../draw/chrome.ts';
import { drawScene } from '../draw/scene.ts';
import { Pace } from '../pace.ts';
import { MenuPopup, confirmation } from '../popups/menu.ts';
import { PagePopup } from '../popups/page.ts';
import type { Screen } from '../screen.ts';
import { EndScreen } from './end.ts';
import { drawHeading } from './heading.ts';
import { buttonsFor, helpRows, hintFor } from './key-hints.ts';
import { gameMenu, quitMenu } from './menus.ts';

const STRIDE_MS = 35;
/** A walk takes one more stride a frame for each this many it has taken, so that a long one is not a wait. */
const HURRY = 12;
/** A bot may act this often between two ticks. */
const MOST_ACTS = 8;
const NOTICE_TICKS = 6 * TICKS_A_SECOND;

/** Any game in play: keys and clicks go to its controls, and the clock or the bot moves it on. */
export class PlayScreen implements Screen {
  readonly steering = 'none';
  readonly needs?: readonly [number, number];
  private readonly app: App;
  private readonly session: Session;
  private readonly art: Art;
  private readonly controller: Controller;
  private readonly modes: Mode[] = [];
  private readonly clock = new Clock(() => this.beat());
  /** Set while the bot plays. */
  private readonly watching?: Pace;
  private keymap: Keymap;
  private notices: Row[] = [];
  private walk?: { next: () => Stride; taken: number };
  private hinted?: Advice;
  private lastOffered?: string;
  private saidAt = 0;
  /** When the game itself last took an Enter. */
  private confirmedAt = -Infinity;
  private speed = 1;
  private isPaused: boolean;
  private isInUse = false;

  constructor(app: App, session: Session, watching: boolean) {
    const { game, run } = session;
    this.app = app;
    this.session = session;
    this.art = game.scenery.art();
    this.keymap = app.keymap(game);
    this.watching = watching ? new Pace(game.realTime) : undefined;
    this.isPaused = game.realTime && run.step > 0;
    this.needs = game.leastWindow;
    this.controller = game.controls.attach(this.ui());
  }

  draw(canvas: Canvas): void {
    const { session } = this;
    for (const warning of session.warnings.splice(0)) this.say(warning, 'warn');
    const paused = this.isPaused ? [[label('Paused. Press a key to go on.', 'accent', true)]] : [];
    const overlay = this.watching ? undefined : this.mode.overlay?.();
    drawHeading(canvas, session);
    drawScene(canvas, session.run.scene, {
      art: this.art,
      buttons: {
        ...buttonsFor(this.keymap, (action) => this.pressButton(action)),
        selected: overlay?.selected,
        takesCursor: !overlay?.cursor,
      },
      overlay: { ...overlay, actors: [...(overlay?.actors ?? []), ...(this.hinted?.marks ?? [])] },
      notices: [...this.notices, ...paused],
      onClick: (x, y) => this.heed(() => this.mode.click?.(x, y)),
    });
    const escape: KeyHint = [
      'Esc',
      this.modes.length > 0 || this.hinted ? 'cancel' : 'menu',
      () => this.key({ type: 'key', name: 'escape' }),
    ];
    drawKeysLine(canvas, this.keyHints(), [...(this.modes.length > 0 ? [] : this.hintsFor('help')), escape]);
  }

  key({ name }: Key): void {
    const action = this.keymap.actionOf(name);
    if (name === 'escape' && !this.walk) {
      if (!this.hinted && !this.modes.pop()) this.openMenu();
      this.notices = [];
      this.hinted = undefined;
    } else if (this.watching && action !== 'quit' && action !== 'help') {
      const speedKey = action === 'north' ? 'up' : action === 'south' ? 'down' : name;
      if (!this.watching.turn(speedKey)) this.isPaused = !this.isPaused;
    } else {
      this.press({ key: name, action });
    }
  }

  attend(isInUse: boolean): void {
    const { session, watching, walk } = this;
    if (isInUse && !this.isInUse) this.keymap = this.app.keymap(session.game);
    this.isInUse = isInUse;
    if (isInUse && session.run.outcome !== 'playing') {
      this.app.clear();
      return this.app.push(new EndScreen(this.app, session, this.art, watching !== undefined));
    }
    const tick = session.game.realTime ? 1000 / TICKS_A_SECOND / this.speed : undefined;
    const period = watching?.periodMs ?? (walk ? STRIDE_MS : tick);
    if (isInUse && !this.isPaused && period) this.clock.run(period);
    else this.clock.stop();
    if (isInUse) this.app.speaker.setScenery(session.run.scene.music, this.isPaused ? [] : session.run.scene.ambient);
  }

  interrupt(): void {
    this.walk = undefined;
    if (this.session.game.realTime || this.watching) this.isPaused = true;
  }

  leave(): void {
    this.clock.stop();
    this.app.speaker.setScenery('', []);
    // A finished run is packed by the end screen, once that has been drawn.
    if (this.session.run.outcome === 'playing') this.session.close();
  }

  private get mode(): Mode {
    return this.modes.at(-1) ?? this.controller;
  }

  private ui(): Ui<unknown> {
    const { app, session } = this;
    return {
      view: () => session.run.view,
      memory: () => session.run.memory,
      send: (command) => this.send(command),
      say: (text, role) => this.say(text, role),
      enter: (mode) => void this.modes.push(mode),
      leave: () => void this.modes.pop(),
      choose: (menu) => app.push(new MenuPopup(app, menu)),
      confirm: (question, yes) => app.push(confirmation(app, question, yes)),
      show: (title, rows) => app.push(new PagePopup(app, title, rows)),
      auto: (next) => {
        this.walk = { next, taken: 0 };
        this.stride();
      },
      hinted: () => session.mark('hints'),
      pace: (times) => void (this.speed = times),
    };
  }

  private say(text: string, role: Role = 'accent'): void {
    this.notices = [...this.notices.slice(-2), [label(text, role)]];
    this.saidAt = this.session.run.step;
  }

  private send(command: string): boolean {
    const step = this.session.play(command);
    if (!step.ok) {
      this.say(step.error, 'warn');
      return false;
    }
    // Under a running clock a notice lasts until there is news, or it has gone stale.
    if (command === 'tick' && ((step.patch.say && !this.hinted) || step.number > this.saidAt + NOTICE_TICKS)) {
      this.notices = [];
      this.hinted = undefined;
    }
    this.app.speaker.cue(step.patch.sounds);
    if (!this.watching && this.session.run.outcome === 'playing') this.controller.stepped?.();
    return true;
  }

  /** What every key and click does first. One that stops a walk or ends a pause does nothing more. */
  private heed(then: () => void, evenIfPaused = false): void {
    if (this.watching || this.session.run.outcome !== 'playing') return;
    const isSpent = this.walk !== undefined || (this.isPaused && !evenIfPaused);
    this.walk = this.hinted = undefined;
    this.notices = [];
    this.isPaused = false;
    if (!isSpent) then();
  }

  private pressButton(action: string): void {
    if (this.keymap.action(action)) this.modes.length = 0;
    this.press({ key: '', action });
  }

  private press(press: Press): void {
    const { app, session, hinted, isPaused } = this;
    if (press.action === 'help') return app.push(new PagePopup(app, 'Keys', helpRows(session.game, this.keymap)));
    if (press.action === 'quit') {
      this.walk = undefined;
      return app.push(new MenuPopup(app, quitMenu(app, press.key || undefined)));
    }
    const isHinting = press.action === 'hint' || (press.action === 'confirm' && hinted !== undefined);
    this.heed(() => {
      // Hints are for reading, so they leave a pause as it is.
      this.isPaused = isHinting ? isPaused : press.action === 'pause';
      if (press.action === 'hint') this.hint();
      else if (isHinting) this.send(hinted!.command);
      else if (!this.isPaused) this.pressInGame(press);
    }, isHinting);
  }

  private pressInGame(press: Press): void {
    const isFirst = this.modes.length === 0;
    const isUsed = this.mode.press(press);
    if (press.action !== 'confirm' || !isFirst) return;
    if (isUsed) this.confirmedAt = now();
    else this.listActions();
  }

  private hint(): void {
    const advice = this.session.advice('hints');
    this.modes.length = 0;
    this.hinted = advice.command === 'tick' ? undefined : advice;
    this.say(`Hint: ${this.hinted?.said ?? this.hinted?.command ?? 'wait'}. ${advice.why}`);
  }

  private listActions(): void {
    const actions = [...this.controller.offered(), 'hint'].flatMap((id) => this.keymap.action(id) ?? []);
    const items = actions.map(({ id, keys, label: name, help, group }) => ({
      label: group ? capital(id.replaceAll('-', ' ')) : [capital(name).padEnd(12), label(help, 'dim')],
      key: keys[0],
      run: () => {
        this.lastOffered = id;
        this.press({ key: '', action: id });
      },
    }));
    // Starting on the last choice makes Enter, Enter repeat it.
    const selected = Math.max(
      0,
      actions.findIndex(({ id }) => id === this.lastOffered),
    );
    // The Enter that struck a battle's last blow is often still being pressed.
    const asks = now() - this.confirmedAt < LET_GO_MS ? 'suddenly' : undefined;
    this.app.push(new MenuPopup(this.app, { title: 'Actions', items, selected, asks }));
  }

  private openMenu(): void {
    const menu = gameMenu(this.app, this.session, this.watching !== undefined, (text) => this.say(text, 'good'));
    this.app.push(new MenuPopup(this.app, menu));
  }

  private hintsFor(id: string): KeyHint[] {
    return hintFor(this.keymap, id, (action) => this.pressButton(action));
  }

  private keyHints(): KeyHint[] {
    const confirm = (): void => this.press({ key: '', action: 'confirm' });
    if (this.watching)
      return [
        ['Space', this.isPaused ? 'go on' : 'pause'],
        ['↑↓', `speed ${this.watching.name}`],
        ...this.hintsFor('quit'),
      ];
    if (this.walk) return [['Any key', 'stop']];
    const own = this.mode.keys().flatMap((hint): KeyHint[] => {
      if (typeof hint === 'string') return this.hintsFor(hint);
      return hint[0] !== 'Enter' ? [hint] : this.hinted ? [] : [[...hint, confirm]];
    });
    if (this.modes.length > 0) return own;
    const first: KeyHint[] = this.hinted ? [['Enter', 'follow the hint', confirm]] : [];
    const actions: KeyHint[] =
      this.hinted || own.some(([key]) => key === 'Enter') ? [] : [['Enter', 'actions', confirm]];
    return [
      ...first,
      ...own,
      ...this.hintsFor('hint'),
      ...this.hintsFor('pause'),
      ...actions,
      ...this.hintsFor('quit'),
    ];
  }

  private beat(): void {
    const { watching, walk } = this;
    const times = watching?.stepsABeat ?? (walk ? 1 + Math.floor(walk.taken / HURRY) : 1);
    for (let done = 0; done < times && this.session.run.outcome === 'playing'; done++) {
      if (watching) this.letBotPlay();
      else if (walk) this.stride();
      else this.send('tick');
    }
    this.app.redraw();
  }

  private stride(): void {
    const { walk } = this;
    if (!walk) return;
    const stride = walk.next();
    walk.taken++;
    if ('isHint' in stride && stride.isHint) this.session.mark('hints');
    if ('stop' in stride && stride.stop) this.say(stride.stop);
    if ('stop' in stride || !this.send(stride.command)) this.walk = undefined;
  }

  private letBotPlay(): void {
    for (let acts = 0; acts < MOST_ACTS && this.session.run.outcome === 'playing'; acts++) {
      const { command, said = command, why } = this.session.advice('bot');
      if (command !== 'tick') {
        this.notices = [];
        this.say(`Bot: ${said}. ${why}`);
      }
      if (!this.send(command)) this.isPaused = true;
      if (!this.session.game.realTime || command === 'tick') return;
    }
  }
}
