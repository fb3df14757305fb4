import { clamp } from '../../../engine/numbers.ts';
import type { Label, Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { GAP, button, heading, label, stat } from '../../../engine/widgets.ts';
import { firstLevelOf, isHuge, levelAt, waveTime } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { canBuy, isUnlocked } from '../rules/queries/plants.ts';
import { livesLeft } from '../rules/queries/progress.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Lawn, View } from '../rules/view.ts';
import { thumbnailOf } from './thumbnails.ts';

/** The bar between two waves fills in this many steps. */
const BAR_STEPS = 6;
/** In characters, so that what stands beside them does not shift. */
const WIDTHS = { waveCount: 11, sun: 4, hat: 6 };

/** A stretch of bar for the time before each wave, then the wave's mark. */
export function waveRow({ level: number, wave, clock }: Lawn): Row {
  const level = levelAt(number);
  const bar = level.waves.flatMap((_, at): Row => {
    const from = at === 0 ? 0 : waveTime(level, at - 1);
    const share = clamp((clock - from) / (waveTime(level, at) - from), 0, 1);
    const [mark, role] = isHuge(level, at) ? (['Z', 'danger'] as const) : (['z', 'warn'] as const);
    return [
      { value: Math.floor(share * BAR_STEPS), max: BAR_STEPS, role: 'meadow' },
      label(mark, at < wave ? 'faint' : role, true),
    ];
  });
  return [label(`Wave ${wave}/${level.waves.length} `.padEnd(WIDTHS.waveCount), 'dim'), ...bar];
}

function readinessLabel(lawn: Lawn, kind: PlantKind): Label {
  const wait = secondsLeft(lawn.waits[kind]);
  if (wait > 0) return label(`${wait}s`, 'warn');
  return label(canBuy(lawn, kind) ? 'ready' : '', 'good');
}

function seedRow(lawn: Lawn, kind: PlantKind): Row {
  if (!isUnlocked(lawn, kind)) return [label(` · from level ${firstLevelOf(kind)}`, 'faint')];
  const { name, price } = PLANTS[kind];
  const isReady = canBuy(lawn, kind);
  return [
    { ...button(name, `choose-${kind}`), role: isReady ? 'text' : 'faint' },
    GAP,
    readinessLabel(lawn, kind),
    label(`${price}`.padStart(WIDTHS.sun), lawn.sun >= price ? 'treasure' : 'faint', isReady),
  ];
}

function sunRow({ lawn, options }: View): Row {
  const mustCollect = lawn.tokens.length > 0 && !options.autoCollect;
  return [
    label('Sun', 'dim'),
    GAP,
    label(mustCollect ? `(☼)×${lawn.tokens.length} ` : '', 'warn'),
    label(`${lawn.sun}`.padStart(WIDTHS.sun), 'treasure', true),
  ];
}

function livesRow(view: View): Row {
  const lives = livesLeft(view);
  if (lives === null) return stat('Failures', view.failures);
  return stat('Lives', lives, lives > 1 ? 'text' : 'danger');
}

export function sideRows(view: View): Row[] {
  return [
    sunRow(view),
    stat('Score', scoreOf(view)),
    livesRow(view),
    heading('Seeds'),
    ...PLANT_KINDS.map((kind) => seedRow(view.lawn, kind)),
    [button('Collect', 'collect'), GAP, button('Dig', 'dig')],
    [button('Fast', 'fast'), GAP, button('Almanac', 'almanac')],
  ];
}

/** This level's zombies, each with its hat. */
export function legendRows({ level }: Lawn): Row[] {
  const rows = levelAt(level).breeds.map((kind): Row => {
    const { name, trait } = ZOMBIES[kind];
    return [label(thumbnailOf(kind)[0]!.padEnd(WIDTHS.hat), 'monster', true), name, GAP, label(trait, 'dim')];
  });
  return [heading('Zombies'), ...rows];
}
