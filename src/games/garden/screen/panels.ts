import { clamp } from '../../../engine/numbers.ts';
import type { Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { GAP, button, heading, label, stat } from '../../../engine/widgets.ts';
import { isHuge, levelAt, levelOf, waveTime } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, ZOMBIES, type PlantKind } from '../content/plants.ts';
import type { Lawn } from '../rules/state.ts';
import { canBuy, livesLeft, scoreOf, type View } from '../rules/view.ts';
import { smallest } from './art.ts';

/** The bar between two waves fills in this many steps. */
const STEPS = 6;

/** A stretch of bar for the time before each wave, then the wave's mark. */
export function waveRow({ level: number, wave, clock }: Lawn): Row {
  const level = levelAt(number);
  const bar = level.waves.flatMap((_, at): Row => {
    const from = at === 0 ? 0 : waveTime(level, at - 1);
    const share = clamp((clock - from) / (waveTime(level, at) - from), 0, 1);
    const [mark, role] = isHuge(level, at) ? (['Z', 'danger'] as const) : (['z', 'warn'] as const);
    return [
      { value: Math.floor(share * STEPS), max: STEPS, role: 'meadow' },
      label(mark, at < wave ? 'faint' : role, true),
    ];
  });
  return [label(`Wave ${wave}/${level.waves.length} `.padEnd(11), 'dim'), ...bar];
}

function packetRow(lawn: Lawn, kind: PlantKind): Row {
  if (lawn.level < levelOf(kind)) return [label(` · from level ${levelOf(kind)}`, 'faint')];
  const { name, price } = PLANTS[kind];
  const isReady = canBuy(lawn, kind);
  const wait = secondsLeft(lawn.waits[kind]);
  return [
    { ...button(name, `choose-${kind}`), role: isReady ? 'text' : 'faint' },
    GAP,
    wait > 0 ? label(`${wait}s`, 'warn') : label(isReady ? 'ready' : '', 'good'),
    label(`${price}`.padStart(4), lawn.sun >= price ? 'treasure' : 'faint', isReady),
  ];
}

export function sideRows(view: View): Row[] {
  const { lawn, failures } = view;
  const lives = livesLeft(view);
  const lying = lawn.tokens.length > 0 && !view.options.autoCollect ? `(☼)×${lawn.tokens.length} ` : '';
  return [
    [label('Sun', 'dim'), GAP, label(lying, 'warn'), label(`${lawn.sun}`.padStart(4), 'treasure', true)],
    stat('Score', scoreOf(view)),
    lives === null ? stat('Failures', failures) : stat('Lives', lives, lives > 1 ? 'text' : 'danger'),
    heading('Seeds'),
    ...PLANT_KINDS.map((kind) => packetRow(lawn, kind)),
    [button('Collect', 'collect'), GAP, button('Dig', 'dig')],
    [button('Fast', 'fast'), GAP, button('Almanac', 'almanac')],
  ];
}

/** This level's zombies, each with its hat. */
export function legendRows({ level }: Lawn): Row[] {
  const rows = levelAt(level).breeds.map((kind): Row => {
    const { name, trait } = ZOMBIES[kind];
    return [label(smallest(kind)[0]!.padEnd(6), 'monster', true), name, GAP, label(trait, 'dim')];
  });
  return [heading('Zombies'), ...rows];
}
