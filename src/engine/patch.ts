import type { Scenery } from './game.ts';
import { PANELS, type Look, type Row, type Scene, type ScenePatch } from './scene.ts';

const LOG_LENGTH = 60;

export function emptyScene(): Scene {
  return {
    board: { place: '', tileset: '', width: 0, height: 0 },
    cells: new Map(),
    title: '',
    focus: [0, 0],
    actors: new Map(),
    panels: { top: [], main: [], side: [], notes: [], bottom: [], banner: [] },
    portrait: '',
    log: [],
    fresh: 0,
    music: '',
    ambient: [],
  };
}

export function applyPatch(scene: Scene, patch: ScenePatch): Scene {
  if (patch.board) {
    scene.board = patch.board;
    scene.cells.clear();
    scene.changedCells = undefined;
  }
  for (const group of patch.cells ?? []) {
    const look = group[0];
    for (let at = 1; at < group.length; at++) {
      const index = group[at] as number;
      if (look) scene.cells.set(index, look);
      else scene.cells.delete(index);
      scene.changedCells?.push(index);
    }
  }
  for (const [id, actor] of patch.actors ?? []) {
    if (actor) scene.actors.set(id, actor);
    else scene.actors.delete(id);
  }
  for (const name of patch.panels ? PANELS : []) {
    const change = patch.panels?.[name];
    if (!change) continue;
    const [length, ...rows] = change;
    const panel = scene.panels[name];
    while (panel.length < length) panel.push([]);
    panel.length = length;
    for (const [index, row] of rows) if (index < length) panel[index] = row;
  }
  if (patch.say) {
    scene.log = scene.log.concat(patch.say).slice(-LOG_LENGTH);
    scene.fresh = Math.min(scene.log.length, Math.max(0, patch.say.length - (patch.stale ?? 0)));
  }
  scene.title = patch.title ?? scene.title;
  scene.focus = patch.focus ?? scene.focus;
  scene.portrait = patch.portrait ?? scene.portrait;
  scene.music = patch.music ?? scene.music;
  scene.ambient = patch.ambient ?? scene.ambient;
  return scene;
}

/** Deep equality for the plain data of scenes. A key set to undefined counts as missing, as it does in JSON. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at])) return false;
    return true;
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!same(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

class CellGroups {
  private readonly byLook = new Map<Look, [Look, ...number[]]>();

  add(index: number, look: Look): void {
    const group = this.byLook.get(look);
    if (group) group.push(index);
    else this.byLook.set(look, [look, index]);
  }

  list(): ScenePatch['cells'] {
    return this.byLook.size > 0 ? [...this.byLook.values()] : undefined;
  }
}

type PanelChange = NonNullable<NonNullable<ScenePatch['panels']>['side']>;

function panelChange(before: readonly Row[], after: readonly Row[]): PanelChange | undefined {
  const change: PanelChange = [after.length];
  after.forEach((row, index) => {
    if (!same(row, before[index] ?? [])) change.push([index, row]);
  });
  return change.length > 1 || before.length !== after.length ? change : undefined;
}

/** The least patch that makes `scene` show `view`. It looks only at the cells that changed, unless told otherwise. */
export function paint<View>(scene: Scene, scenery: Scenery<View, never>, view: View, everyCell = false): ScenePatch {
  const patch: ScenePatch = {};
  const board = scenery.board(view);
  if (!same(board, scene.board)) patch.board = board;

  const groups = new CellGroups();
  const compare = (index: number): void => {
    const look = scenery.look(view, index);
    if (look !== ((patch.board ? '' : scene.cells.get(index)) ?? '')) groups.add(index, look);
  };
  const changed = everyCell || patch.board ? 'all' : scenery.changed(view);
  if (changed === 'all') for (let index = 0; index < board.width * board.height; index++) compare(index);
  else for (const index of changed) compare(index);
  const cells = groups.list();
  if (cells) patch.cells = cells;

  const { title, focus, actors = {}, panels, portrait = '', music = '', ambient = [] } = scenery.dress(view);
  if (title !== scene.title) patch.title = title;
  if (!same(focus, scene.focus)) patch.focus = focus;
  if (portrait !== scene.portrait) patch.portrait = portrait;
  if (music !== scene.music) patch.music = music;
  if (!same(ambient, scene.ambient)) patch.ambient = ambient;

  // Sorted, so that a scene rebuilt from a key frame gives the same patch as the one that played along.
  const gone = [...scene.actors.keys()].filter((id) => !Object.hasOwn(actors, id)).sort();
  const moved = Object.entries(actors).filter(([id, actor]) => !same(actor, scene.actors.get(id)));
  if (gone.length + moved.length > 0) patch.actors = [...gone.map((id): [string, null] => [id, null]), ...moved];

  for (const name of PANELS) {
    const change = panelChange(scene.panels[name], panels[name] ?? []);
    if (change) (patch.panels ??= {})[name] = change;
  }
  return patch;
}

/** The patch that builds this scene from nothing. */
export function keyFrame(scene: Scene): ScenePatch {
  const groups = new CellGroups();
  scene.cells.forEach((look, index) => groups.add(index, look));
  const panels: ScenePatch['panels'] = {};
  for (const name of PANELS) panels[name] = panelChange([], scene.panels[name]);
  const { board, title, focus, portrait, music, ambient, log, fresh } = scene;
  const actors = [...scene.actors];
  return {
    board,
    cells: groups.list(),
    title,
    focus,
    actors,
    panels,
    ...(portrait && { portrait }),
    say: log,
    stale: log.length - fresh,
    music,
    ambient,
  };
}

export function sceneFrom(frame: ScenePatch): Scene {
  return applyPatch(emptyScene(), frame);
}

export function sameScene(a: Scene, b: Scene): boolean {
  const sameMap = <K>(left: Map<K, unknown>, right: Map<K, unknown>): boolean =>
    left.size === right.size && [...left].every(([key, value]) => same(value, right.get(key)));
  const rest = (scene: Scene): unknown => ({ ...scene, cells: 0, actors: 0, changedCells: 0 });
  return sameMap(a.cells, b.cells) && sameMap(a.actors, b.actors) && same(rest(a), rest(b));
}
