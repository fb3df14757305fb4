// Which kinds each floor has. A floor cannot depend on the ways taken before it, so it draws on the kinds that both ways
// have already shown, and adds one more at most. Every kind is then first met where it is the only new one.
import { pick, seedDice, shuffle, type Dice } from '../../../engine/dice.ts';
import { NO_AREA } from '../content/areas.ts';
import {
  COURTIERS,
  DEEP_KINDS,
  DEPTHS,
  DISTANT_KINDS,
  LAST_DEPTH,
  LONG_SHOTS_FROM,
  RANKS,
  type WayDown,
} from '../content/floors.ts';
import { KINDS, KIND_IDS, MASTERS, MOST_KINDS, canHaveTrove, isBeast, type KindId } from '../content/kinds.ts';

const isCourtier = (kind: KindId): boolean => COURTIERS.includes(kind);

/** By depth: the new kind down each way. They part on the last three floors. */
function newcomersOf(seed: string): [plain: KindId, hard: KindId][] {
  const dice = seedDice(seed, 'route');
  const first = pick(dice, DISTANT_KINDS.slice(0, 3));
  const second = pick(
    dice,
    DISTANT_KINDS.filter((kind) => kind !== first),
  );
  const deep = shuffle(
    dice,
    DEEP_KINDS.filter((kind) => kind !== second),
  );
  // The last floor needs a courtier that both ways have shown.
  if (![first, second].some(isCourtier)) deep.unshift(...deep.splice(deep.findIndex(isCourtier), 1));
  const masters = shuffle(dice, [...MASTERS]);
  const shared: KindId[] = [
    'monster',
    ...shuffle<KindId[]>(dice, ['pit', first]),
    ...shuffle(dice, [second, deep[0]!]),
  ];
  return [
    ...shared.map((kind): [KindId, KindId] => [kind, kind]),
    [deep[1]!, deep[2]!],
    [deep[3]!, deep[4]!],
    [masters[0]!, masters[1]!],
  ];
}

const hasReach = (kind: KindId): boolean => KINDS[kind].reach !== NO_AREA;
const isPlainSpoken = (kind: KindId): boolean => KINDS[kind].isPlainSpoken === true;

function companionsOf(newcomer: KindId, met: readonly KindId[], depth: number, way: WayDown, dice: Dice): KindId[] {
  const kinds = [newcomer];
  const wanted = DEPTHS[depth - 1]!.kinds[way - 1]!;
  const add = (suits: (kind: KindId) => boolean): void => {
    // Three kinds with a reach leave too little ground to make knots on.
    const isWelcome = (kind: KindId): boolean =>
      !(isPlainSpoken(kind) && kinds.some(isPlainSpoken)) && [kind, ...kinds].filter(hasReach).length < MOST_KINDS;
    const choices = met.filter((kind) => suits(kind) && isWelcome(kind) && !kinds.includes(kind));
    if (kinds.length < wanted && choices.length > 0) kinds.push(pick(dice, choices));
  };
  const isDistant = (kind: KindId): boolean => DISTANT_KINDS.includes(kind);
  if (depth >= LONG_SHOTS_FROM && depth < LAST_DEPTH && !isDistant(newcomer)) add(isDistant);
  // Smell makes knots most readily, so it comes wherever they would be hardest to find.
  if (depth === LAST_DEPTH || kinds.includes('wailer')) add((kind) => kind === 'monster');
  if (depth === LAST_DEPTH) add(isCourtier);
  if (way === 2 && !canHaveTrove(kinds)) add((kind) => !isBeast(kind));
  for (let more = kinds.length; more < wanted; more++) add((kind) => isBeast(kind) || kinds.every(isBeast));
  return KIND_IDS.filter((kind) => kinds.includes(kind));
}

export function kindsOn(seed: string, depth: number, way: WayDown): KindId[] {
  const newcomers = newcomersOf(seed);
  const met = newcomers.slice(0, depth - 1).flatMap(([plain, hard]) => (plain === hard ? [plain] : []));
  return companionsOf(newcomers[depth - 1]![way - 1]!, met, depth, way, seedDice(seed, `kinds ${depth} ${way}`));
}

export function knotsOn(rank: number, depth: number, way: WayDown): number {
  return DEPTHS[depth - 1]!.knots + RANKS[rank - 1]!.knots[depth - 1]! + (way - 1);
}
