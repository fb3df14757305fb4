import type { Overlay, Press } from '../../engine/controls.ts';
import type { Art, Row } from '../../engine/scene.ts';
import { label } from '../../engine/widgets.ts';
import { Clock } from '../../host/clock.ts';
import type { Keymap } from '../../host/keymap.ts';
import type { Session } from '../../host/session.ts';
import type { Key, Motion } from '../../terminal/input.ts';
import type { App } from '../app.ts';
import { BoardScreen } from '../board-screen.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawScene } from '../draw/scene.ts';
import { MenuPopup } from '../popups/menu.ts';
import { PagePopup } from '../popups/page.ts';
import type { Screen } from '../screen.ts';
import { ActionList } from './actions.ts';
import { Driver } from './driver.ts';
import { EndScreen } from './end.ts';
import { drawHeading } from './heading.ts';
import { buttonsFor, helpRows } from './key-hints.ts';
import { drawPlayKeys } from './keys-line.ts';
import { gameMenu, quitMenu } from './menus.ts';
import { atRest, interrupted, isPaused } from './mode.ts';

const PAUSED: Row = [label('Paused. Press a key to go on.', 'accent', true)];

/** Any game in play. It draws the run, opens the menus, and leaves moving the game on to its driver. */
export class PlayScreen extends BoardScreen implements Screen {
  readonly steering = 'none';
  readonly drawsOverItself = true;
  readonly needs?: readonly [number, number];
  private readonly session: Session;
  private readonly art: Art;
  private readonly driver: Driver;
  private readonly actions = new ActionList();
  private readonly clock: Clock;
  private keymap: Keymap;
  private isInUse = true;
  /** The tile that the game's controls were last told of. */
  private pointed = '';

  constructor(app: App, session: Session, isWatching: boolean) {
    super(app);
    const { game } = session;
    this.session = session;
    this.art = game.scenery.art();
    this.keymap = app.keymap(game);
    this.needs = game.leastWindow;
    this.driver = new Driver(app, session, isWatching, { camera: this.camera, animator: this.animator });
    this.clock = new Clock(() => {
      this.driver.beat();
      app.update();
    });
  }

  draw(canvas: Canvas): void {
    const { session, driver, keymap } = this;
    const { mode, notices } = driver;
    const overlay = this.overlay();
    const press = (action: string): void => this.pressButton(action);
    drawHeading(canvas, session);
    drawScene(canvas, session.run.scene, {
      art: this.art,
      buttons: { ...buttonsFor(keymap, press), selected: overlay?.selected, takesCursor: !overlay?.cursor },
      overlay,
      beat: this.animator.beat,
      banner: this.isInUse
        ? this.banners.filter(session.run.scene.panels.banner, this.animator.beat !== undefined)
        : [],
      camera: this.camera,
      notices: isPaused(mode) ? [...notices.rows, PAUSED] : notices.rows,
      onClick: (x, y) => driver.click(x, y),
    });
    const escape = (): void => this.key({ type: 'key', name: 'escape' });
    const keys = mode.is === 'watching' || mode.is === 'walking' ? [] : driver.controls.keys();
    const isNested = driver.nested.length > 0;
    drawPlayKeys(canvas, { keymap, mode, keys, isNested, isPanned: this.camera.isAway, press, escape });
  }

  key({ name }: Key): void {
    const { mode } = this.driver;
    const action = this.keymap.actionOf(name);
    if (name === 'escape' && mode.is !== 'walking') {
      const wasAway = this.camera.isAway;
      if (!this.driver.cancel() && !wasAway) this.openMenu();
    } else if (mode.is === 'watching' && this.pan(name)) {
      return;
    } else if (mode.is === 'watching' && action !== 'quit' && action !== 'help') {
      const speedKey = action === 'north' ? 'up' : action === 'south' ? 'down' : name;
      if (!mode.pace.turn(speedKey)) mode.isPaused = !mode.isPaused;
    } else {
      this.press({ key: name, action });
    }
  }

  override point(motion: Motion): boolean {
    const { mode, controls } = this.driver;
    if (super.point(motion)) return true;
    const tile = this.camera.tileAt(motion.x, motion.y);
    if (`${tile}` === this.pointed || !controls.point || mode.is !== 'playing') return false;
    this.pointed = `${tile}`;
    controls.point(tile);
    return true;
  }

  override skip(): void {
    super.skip();
    this.pointed = '';
  }

  otherClick(x: number, y: number): void {
    const tile = this.camera.tileAt(x, y);
    if (tile) this.driver.click(...tile, 'otherClick');
  }

  settle(isInUse: boolean): void {
    const { app, session, driver } = this;
    // The keys may have been changed on the screen that lay over this one.
    if (isInUse && !this.isInUse) this.keymap = app.keymap(session.game);
    this.isInUse = isInUse;
    if (isInUse && driver.isOver) {
      const beats = this.animator.rest;
      app.clear();
      return app.push(new EndScreen(app, session, this.art, driver.mode.is === 'watching', beats));
    }
    for (const warning of session.warnings.splice(0)) driver.notices.say(warning, 'warn');
    const beatMs = isInUse ? driver.beatMs : undefined;
    if (beatMs) this.clock.run(beatMs);
    else this.clock.stop();
    const { music, ambient } = session.run.scene;
    if (isInUse) app.speaker.setScenery(music, isPaused(driver.mode) ? [] : ambient);
  }

  interrupt(): void {
    this.driver.mode = interrupted(this.driver.mode, this.session.game.realTime);
  }

  leave(): void {
    this.clock.stop();
    this.animator.stop();
    this.app.speaker.setScenery('', []);
    // A finished run is packed by the end screen, once that has been drawn.
    if (!this.driver.isOver) this.session.close();
  }

  private overlay(): Overlay | undefined {
    const { mode, controls } = this.driver;
    if (mode.is === 'watching') return { actors: mode.marks };
    const overlay = controls.overlay?.();
    if (mode.is !== 'hinted') return overlay;
    return { ...overlay, actors: [...(mode.advice.marks ?? []), ...(overlay?.actors ?? [])] };
  }

  private pressButton(action: string): void {
    if (this.keymap.action(action)) this.driver.nested.length = 0;
    this.press({ key: '', action });
  }

  private press(press: Press): void {
    const { app, driver, keymap, actions } = this;
    if (press.action === 'help') return app.push(new PagePopup(app, 'Keys', helpRows(this.session.game, keymap)));
    if (press.action === 'quit') {
      if (driver.mode.is === 'walking') driver.mode = atRest(false);
      return app.push(new MenuPopup(app, quitMenu(app, press.key || undefined)));
    }
    const isNested = driver.nested.length > 0;
    const fate = driver.press(press);
    if (press.action !== 'confirm' || isNested || fate === 'spent') return;
    if (fate === 'taken') return actions.noteConfirm();
    // On a centred board all that matters is in the middle.
    const { centred } = this.session.run.scene.board;
    const menu = actions.menu(
      driver.controller.offered(),
      keymap,
      (action) => this.press({ key: '', action }),
      centred,
    );
    app.push(new MenuPopup(app, menu));
  }

  private openMenu(): void {
    const { app, session, driver } = this;
    const menu = gameMenu(app, session, driver.mode.is === 'watching', (text) => driver.notices.say(text, 'good'));
    app.push(new MenuPopup(app, menu));
  }
}
