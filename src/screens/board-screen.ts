import type { Motion, Wheel } from '../terminal/input.ts';
import { Animator } from './animator.ts';
import type { App } from './app.ts';
import { BannerWatch } from './banner-watch.ts';
import { BoardCamera } from './draw/camera.ts';

const PAN_KEYS: Readonly<Record<string, [across: number, down: number]>> = {
  'shift+up': [0, -1],
  'shift+down': [0, 1],
  'shift+left': [-1, 0],
  'shift+right': [1, 0],
};

/** What the screens that show a run have in common: a window that can be moved over its board, and its animations. */
export abstract class BoardScreen {
  protected readonly app: App;
  protected readonly camera = new BoardCamera();
  protected readonly animator: Animator;
  protected readonly banners = new BannerWatch();

  constructor(app: App) {
    this.app = app;
    this.animator = new Animator(app);
  }

  wheel({ down, isSideways }: Wheel): void {
    const by = down ? 1 : -1;
    this.camera.pan(isSideways ? by : 0, isSideways ? 0 : by);
  }

  point({ x, y, isDrag }: Motion): boolean {
    return isDrag && this.camera.drag(x, y);
  }

  skip(): void {
    this.animator.stop();
    this.camera.letGo();
    this.banners.dismiss();
  }

  /** Returns true when the key is one that moves the window. */
  protected pan(key: string): boolean {
    const by = Object.hasOwn(PAN_KEYS, key) && PAN_KEYS[key];
    if (by) this.camera.stride(...by);
    return Boolean(by);
  }
}
