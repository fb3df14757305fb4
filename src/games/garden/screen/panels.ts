import { clamp } from '../../../engine/numbers.ts';
import type { Label, Row } from '../../../engine/scene.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { GAP, button, heading, label, stat } from '../../../engine/widgets.ts';
import { ENDLESS, weatherOf } from '../content/endless.ts';
import { isHuge, waveCount, waveTime } from '../content/levels.ts';
import { PLANTS, USUAL_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES, ZOMBIE_KINDS } from '../content/zombies.ts';
import { canBuy } from '../rules/queries/plants.ts';
import { isEndless, livesLeft } from '../rules/queries/progress.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Lawn, View } from '../rules/view.ts';
import { describeTwists } from '../text/describe.ts';
import { columnsOf } from './pictures/picture.ts';
import { PLANT_PICTURES } from './pictures/plants.ts';
import { ZOMBIE_PICTURES } from './pictures/zombies.ts';

/** The bar between two waves fills in this many steps. */
const BAR_STEPS = 6;
/** In characters, so that what stands beside them does not shift. */
const WIDTHS = { waveCount: 11, sun: 4, hat: 6 };

/** A slot's action is named after the usual seed there, whatever was brought in its place. */
export function slotAction(slot: number): string {
  return `choose-${USUAL_KINDS[slot]}`;
}

/** A stretch of bar for the time before each wave, then the wave's mark. */
function waveBar({ level, wave, clock }: Lawn, first: number, length: number): Row {
  return Array.from({ length }, (_, place) => first + place).flatMap((at): Row => {
    const from = at === 0 ? 0 : waveTime(level, at - 1);
    const share = clamp((clock - from) / (waveTime(level, at) - from), 0, 1);
    const [mark, role] = isHuge(level, at) ? (['Z', 'danger'] as const) : (['z', 'warn'] as const);
    return [
      { value: Math.floor(share * BAR_STEPS), max: BAR_STEPS, role: 'lane' },
      label(mark, at < wave ? 'faint' : role, true),
    ];
  });
}

/** The endless lawn shows the waves up to the next crowd, and the weather that they come in. */
export function waveRow(lawn: Lawn): Row {
  const { level, wave } = lawn;
  const count = (text: string): Label => label(`Wave ${text} `.padEnd(WIDTHS.waveCount), 'dim');
  if (!isEndless(lawn)) return [count(`${wave}/${waveCount(level)}`), ...waveBar(lawn, 0, waveCount(level))];
  const first = wave - (wave % ENDLESS.crowdEvery);
  const next = wave === first ? first : first + ENDLESS.crowdEvery;
  const forecast = label(` then ${describeTwists({ twists: weatherOf(next) }) || 'clear'}`, 'dim');
  return [count(`${wave}`), ...waveBar(lawn, first, ENDLESS.crowdEvery), forecast];
}

function readinessLabel(lawn: Lawn, kind: PlantKind): Label {
  const wait = secondsLeft(lawn.waits[kind]);
  if (wait > 0) return label(`${wait}s`, 'warn');
  return label(canBuy(lawn, kind) ? 'ready' : '', 'good');
}

function seedRow(lawn: Lawn, slot: number): Row {
  const kind = lawn.seeds[slot];
  if (!kind) return [label(` · from level ${PLANTS[USUAL_KINDS[slot]!].from}`, 'faint')];
  const { name, price } = PLANTS[kind];
  const isReady = canBuy(lawn, kind);
  return [
    { ...button(name, slotAction(slot)), role: isReady ? PLANT_PICTURES[kind]!.role : 'faint' },
    GAP,
    readinessLabel(lawn, kind),
    label(`${price}`.padStart(WIDTHS.sun), lawn.sun >= price ? 'treasure' : 'faint', isReady),
  ];
}

function sunRow({ lawn, options }: View): Row {
  const mustCollect = lawn.tokens.length > 0 && !options.autoCollect;
  return [
    ...heading('Sun'),
    label(mustCollect ? ` (☼)×${lawn.tokens.length}` : '', 'warn'),
    label(` ${lawn.sun}`.padStart(WIDTHS.sun), 'treasure', true),
  ];
}

function livesRow(view: View): Row {
  const lives = livesLeft(view);
  if (lives === null) return stat('Failures', view.failures);
  return stat('Lives', lives, lives > 1 ? 'text' : 'danger');
}

export function sideRows(view: View): Row[] {
  return [
    stat('Score', scoreOf(view)),
    livesRow(view),
    sunRow(view),
    ...USUAL_KINDS.map((_, slot) => seedRow(view.lawn, slot)),
    [button('Collect', 'collect'), GAP, button('Dig', 'dig')],
    [button('Fast', 'fast'), GAP, button('Almanac', 'almanac')],
  ];
}

/** Made once, since the side panel asks for them at every tick. */
const LEGEND = new Map(
  ZOMBIE_KINDS.map((kind) => {
    const { name, trait } = ZOMBIES[kind];
    const hat = columnsOf(ZOMBIE_PICTURES[kind]!.sheet)[0]![0]!;
    const row: Row = [label(hat.padEnd(WIDTHS.hat), kind, true), label(name, kind), GAP, label(trait, 'dim')];
    return [kind, row];
  }),
);

/** This level's zombies, each with its hat. */
export function legendRows({ breeds }: Lawn): Row[] {
  return [heading('Zombies'), ...breeds.map((kind) => LEGEND.get(kind)!)];
}
