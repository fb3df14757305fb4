import type { MenuItem } from '../../engine/controls.ts';
import type { Ending } from '../../engine/game.ts';
import { sumOf } from '../../engine/numbers.ts';
import type { Art, Beat, Row } from '../../engine/scene.ts';
import { triumphBanner } from '../../engine/triumph.ts';
import { GAP, label, rowsOf, stat } from '../../engine/widgets.ts';
import { tallyLines } from '../../engine/words.ts';
import { replaceFile } from '../../files/write.ts';
import { shortPath } from '../../host/home.ts';
import { findGame } from '../../host/host.ts';
import { keepsakePath } from '../../host/library.ts';
import { isScored } from '../../host/scores.ts';
import type { Session } from '../../host/session.ts';
import { shareOf } from '../../host/share.ts';
import { readTape } from '../../recording/read.ts';
import type { Tape } from '../../recording/tape.ts';
import type { Key } from '../../terminal/input.ts';
import type { App } from '../app.ts';
import { BoardScreen } from '../board-screen.ts';
import type { Canvas } from '../draw/canvas.ts';
import { drawKeysLine, type KeyHint } from '../draw/chrome.ts';
import { sideways, travel } from '../draw/list.ts';
import { rowWidth } from '../draw/rows.ts';
import { drawScene } from '../draw/scene.ts';
import { MenuPopup } from '../popups/menu.ts';
import { PagePopup } from '../popups/page.ts';
import { pageItem } from '../replay/offer.ts';
import type { Screen } from '../screen.ts';
import { shareItem } from '../share.ts';
import { drawHeading } from './heading.ts';
import { anotherRun, loadItems, waysOut } from './menus.ts';
import { standingOf } from './standing.ts';

const BANNER_MS = 3500;

type Sequel = MenuItem & { label: string; short: string };

function sequelItems(app: App, { game, start, run, marks }: Session): Sequel[] {
  const next = game.sequel && findGame(app.host, game.sequel.id);
  if (!next) return [];
  const { pitch, earned } = game.sequel!;
  if (earned && !(run.outcome === 'won' && isScored(marks))) return [];
  const open = (): void => app.go.setup(next, { ...earned?.values, name: start.name });
  return [{ label: pitch, short: earned?.name ?? next.title, key: 'g', run: open }];
}

/** The last scene, with how it ended and what to do next. */
export class EndScreen extends BoardScreen implements Screen {
  readonly asks = 'ending';
  private readonly session: Session;
  private readonly art: Art;
  private readonly ending: Ending;
  private readonly items: (MenuItem & { short?: string })[];
  private readonly sequels: Sequel[];
  private standing = '';
  /** Runs for as long as a win's banner may cover the last scene. */
  private bannerTimer?: NodeJS.Timeout;

  constructor(app: App, session: Session, art: Art, watching: boolean, beats: readonly Beat[]) {
    super(app);
    const { game, run } = session;
    this.session = session;
    this.art = art;
    this.ending = game.scenery.ending(run.view);
    this.animator.play(beats);
    const uncover = (): void => {
      this.bannerTimer = undefined;
      app.update();
    };
    this.bannerTimer = setTimeout(uncover, BANNER_MS + sumOf(this.animator.rest, ({ ms }) => ms));
    const [fresh, restart, other] = anotherRun(app, session, watching);
    const lastMoment = Math.max(0, run.step - (game.realTime ? 50 : 1));
    this.sequels = sequelItems(app, session);
    this.items = [
      { ...fresh!, short: 'new' },
      { ...restart!, short: 'restart' },
      other!,
      ...loadItems(app, game).map((item) => ({ ...item, short: run.outcome === 'lost' ? 'load' : undefined })),
      ...this.sequels,
      { ...pageItem(app, () => this.tape()), short: 'web page' },
      { label: 'Replay from the last moment', short: 'last moment', key: 'l', run: () => this.replay(lastMoment) },
      { label: 'Replay from the start', key: 'v', run: () => this.replay() },
      { label: 'Read the summary', short: 'summary', key: 'm', run: () => this.read() },
      { label: 'Save the summary as text', key: 'x', run: () => this.export() },
      ...waysOut(app),
    ];
    // Packing a long run takes a moment, so it waits for the last frame.
    setImmediate(() => {
      this.store();
      app.update();
    });
  }

  draw(canvas: Canvas): void {
    const { session, ending } = this;
    const { outcome, score, scene } = session.run;
    const remarks = [this.standing, session.marks.has('hints') ? 'Helped by hints' : ''].filter(Boolean);
    const side: Row[] = [
      [label(ending.headline, outcome === 'won' ? 'good' : 'danger', true)],
      stat('Score', score, 'treasure'),
      ...(ending.tally ?? []).map(([what, points]): Row => [label(` ${what}`, 'dim'), GAP, label(points)]),
      ...(remarks.length > 0 ? remarks : ['']).map((remark) => [label(remark, 'dim')]),
      ...rowsOf(ending.shown?.story ?? ending.story),
    ];
    const notices: Row[] = [
      ...rowsOf([...scene.log.slice(-1), ...(ending.shown?.lesson ?? [])]),
      ...(outcome === 'won' ? this.sequels.map(({ label: pitch }) => [label(pitch, 'accent')]) : []),
      ...session.warnings.map((warning) => [label(warning, 'warn')]),
    ];
    const panels = { ...scene.panels, bottom: [...scene.panels.bottom.slice(0, 2), this.againRow(canvas.width - 2)] };
    drawHeading(canvas, session);
    drawScene(
      canvas,
      { ...scene, panels, log: scene.log.slice(0, -1), fresh: Math.max(0, scene.fresh - 1) },
      {
        art: this.art,
        side,
        notices,
        overlay: { actors: ending.shown?.marks },
        beat: this.animator.beat,
        banner: this.banners.filter(this.banner(), this.animator.beat !== undefined),
        camera: this.camera,
      },
    );
    const hints = this.items.flatMap(({ key, short, run }): KeyHint[] =>
      short && this.app.isFree(key!, this) ? [[key!, short, run]] : [],
    );
    const quit: KeyHint[] = this.app.isFree('q', this) ? [['q', 'quit', () => this.app.exit()]] : [];
    drawKeysLine(canvas, hints, [...quit, ['Enter', 'more', () => this.openMenu()]]);
  }

  key({ name }: Key): void {
    const [across, down] = [sideways(name), travel(name)];
    const item = this.items.find(({ key }) => key === name);
    if (this.pan(name)) return;
    if (across || down) this.camera.stride(across ?? 0, down ?? 0);
    else if (name === 'enter' || name === 'escape' || name === '?') this.openMenu();
    else item?.run();
  }

  leave(): void {
    clearTimeout(this.bannerTimer);
    this.animator.stop();
    this.session.close();
  }

  private banner(): Row[] {
    const { outcome, score } = this.session.run;
    const earned = [[label(`Score ${score}`, 'treasure')]];
    return outcome === 'won' && this.bannerTimer ? triumphBanner({ what: this.ending.headline, earned }) : [];
  }

  /** A command that was broken over two rows would not work when pasted. */
  private againRow(width: number): Row {
    const row = [label('Again: ', 'dim'), label(this.session.againCommand, 'accent')];
    return rowWidth(row) <= width
      ? row
      : [label('The command to play this game again is printed when you quit.', 'dim')];
  }

  private store(): void {
    const { session } = this;
    session.close();
    this.standing = standingOf(session);
    const share = shareOf(session);
    if (share.length > 0) this.items.unshift({ ...shareItem(this.app, () => share), short: 'share' });
  }

  private openMenu(): void {
    this.app.push(new MenuPopup(this.app, { title: 'What next?', items: this.items, asks: 'as-expected' }));
  }

  private replay(step?: number): void {
    this.session.close();
    this.app.go.replay(this.session.path, step);
  }

  private tape(): Tape {
    this.session.close();
    return readTape(this.session.path);
  }

  private summary(): string[] {
    const { headline, story, tally, report = story.map(([text]) => text) } = this.ending;
    return [headline, `Score: ${this.session.run.score}`, ...tallyLines(tally), '', ...report];
  }

  private read(): void {
    this.app.push(
      new PagePopup(
        this.app,
        'Summary',
        this.summary().map((line) => [line]),
      ),
    );
  }

  private export(): void {
    const path = keepsakePath(this.app.host.home, 'summaries', this.session.id, '.txt');
    replaceFile(path, `${this.summary().join('\n')}\n\nAgain: ${this.session.againCommand}\n`);
    this.app.tell('Summary saved', [shortPath(path)]);
  }
}
