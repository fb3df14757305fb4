import { sumOf } from '../../../src/engine/numbers.ts';
import { bot } from '../../../src/games/crawl/bot/bot.ts';
import { BREEDS, BREED_IDS, type BreedId } from '../../../src/games/crawl/content/breeds.ts';
import { DEPTHS } from '../../../src/games/crawl/content/depths.ts';
import { KIT_IDS, type KitId } from '../../../src/games/crawl/content/kits.ts';
import { RANKS } from '../../../src/games/crawl/content/ranks.ts';
import { isGuardian } from '../../../src/games/crawl/rules/queries/foes.ts';
import type { State } from '../../../src/games/crawl/rules/state.ts';
import { bumper, dodger, winsByPoking } from '../../../tests/games/crawl/dull.ts';
import { begun, playOn, type Player } from '../../../tests/games/crawl/runs.ts';
import { median, percent, type Bench, type Figure } from '../figures.ts';

/** For each kit. */
const SEEDS = Number(process.env.BENCH_SEEDS ?? 100);
const PREFIX = process.env.BENCH_PREFIX ?? 'proof-';
const starts = KIT_IDS.flatMap((kit) =>
  Array.from({ length: SEEDS }, (_, at) => ({ kit, seed: `${PREFIX}${kit}-${at + 1}` })),
);

const STAPLE_GAITS = ['rooted', 'wanders', 'blinks', 'drifts'];

function botRun({ seed, kit }: { seed: string; kit: KitId }) {
  const state = begun(seed, kit);
  const { known } = state;
  const met = new Set<BreedId>();
  const damage: string[] = [];
  const verbs: string[] = [];
  /** As each guardian came into sight. */
  const duels: State[] = [];
  let watched = 0;
  const steps = playOn(state, bot(), (events, command) => {
    if (known.foes.some((foe) => isGuardian(foe) && !met.has(foe.breed)) && known.outcome === 'playing')
      duels.push(structuredClone(state));
    for (const { breed } of known.foes) met.add(breed);
    if (known.foes.length > 0) watched++;
    verbs.push(command.split(' ')[0]!);
    for (const event of events)
      if (event.type === 'hurt') damage.push(...Array(event.damage).fill(event.attack ?? 'ground'));
  });
  return { kit, known, steps, met, damage, verbs, duels, watched, isWon: known.outcome === 'won' };
}

type BotRun = ReturnType<typeof botRun>;

/** The commonest first. */
function tally(names: readonly (string | number | null)[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(`${name}`, (counts.get(`${name}`) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const told = (counts: [string, number][], whole: number): string =>
  counts.map(([name, count]) => `${name}: ${percent(count, whole)}`).join(', ');

function winFigures(runs: BotRun[]): Figure[] {
  const stalls = runs.filter(({ known }) => known.outcome === 'playing').length;
  const deaths = runs.map(({ known }) => known).filter(({ outcome }) => outcome === 'lost');
  const depths = tally(deaths.map(({ depth }) => depth));
  const causes = tally(deaths.map(({ killer }) => killer));
  const isSpread = (counts: [string, number][], least: number): boolean =>
    counts.length >= least && counts[0]![1] * 2 <= deaths.length;
  return [
    ...KIT_IDS.map((kit): Figure => {
      const won = runs.filter((run) => run.kit === kit && run.isWon).length;
      const isFair = won >= 0.25 * SEEDS && won <= 0.65 * SEEDS;
      return {
        measure: `Bot wins as the ${kit}, ${SEEDS} seeds`,
        value: percent(won, SEEDS),
        target: ['25-65%', isFair],
      };
    }),
    { measure: 'Bot stalls', value: percent(stalls, runs.length), target: ['none', stalls === 0] },
    {
      measure: 'Deaths by depth',
      value: told(depths.toSorted(), deaths.length),
      target: ['5 or more depths, none with over half', isSpread(depths, 5)],
    },
    {
      measure: 'Causes of death',
      value: `${causes.length}, led by ${told(causes.slice(0, 3), deaths.length)}`,
      target: ['10 or more, none with over half', isSpread(causes, 10)],
    },
  ];
}

function fightFigures(runs: BotRun[]): Figure[] {
  const damage = runs.flatMap((run) => run.damage);
  const verbs = runs.flatMap((run) => run.verbs);
  const struckBack = damage.filter((attack) => attack === 'riposte').length;
  const steps = runs.filter(({ isWon }) => isWon).map((run) => run.steps);
  const watched = sumOf(runs, (run) => run.watched);
  const unusual = tally(verbs).filter(([verb]) => !['move', 'wait', 'take', 'drop', 'equip'].includes(verb));
  return [
    {
      measure: 'Damage taken',
      value: told(tally(damage), damage.length),
      target: ['strike-backs (riposte) at most 40%', struckBack <= 0.4 * damage.length],
    },
    { measure: 'Commands', value: told(unusual, verbs.length) },
    {
      measure: 'Steps in a win, median (most)',
      value: `${median(steps)} (${Math.max(...steps)})`,
      target: ['at most 3,000', Math.max(...steps) <= 3000],
    },
    {
      measure: 'Steps with a monster in sight',
      value: percent(watched, verbs.length),
      target: ['at least 40%', watched >= 0.4 * verbs.length],
    },
  ];
}

function varietyFigures(wins: BotRun[]): Figure[] {
  const shares = wins.flatMap(({ met }, at) =>
    wins.slice(0, at).map((other) => {
      const both = [...met].filter((breed) => other.met.has(breed)).length;
      return both / (met.size + other.met.size - both);
    }),
  );
  const shared = sumOf(shares, (share) => share) / shares.length;
  const meetAll = wins.filter(({ met }) =>
    STAPLE_GAITS.every((gait) => [...met].some((breed) => BREEDS[breed].gait === gait && BREEDS[breed].depths)),
  );
  const heroes = wins.map(({ known }) => known.hero);
  const commonest = (what: string, names: (string | null)[]): Figure => {
    const counts = tally(names).slice(0, 3);
    return {
      measure: `Commonest ${what} of a win`,
      value: told(counts, wins.length),
      target: ['at most 40%', counts[0]![1] <= 0.4 * wins.length],
    };
  };
  return [
    {
      measure: 'Monster kinds that two wins share, mean',
      value: percent(shared, 1),
      target: ['at most 55%', shared <= 0.55],
    },
    {
      measure: 'Wins that met still, wandering, teleporting and wall-passing monsters',
      value: percent(meetAll.length, wins.length),
      target: ['all', meetAll.length === wins.length],
    },
    commonest(
      'weapon',
      heroes.map(({ gear }) => gear.weapon),
    ),
    commonest(
      'armour',
      heroes.map(({ gear }) => gear.armour),
    ),
    commonest(
      'boon',
      heroes.flatMap(({ boons }) => boons),
    ),
  ];
}

function pokingFigures(runs: BotRun[]): Figure[] {
  const duels = runs.flatMap((run) => run.duels);
  return BREED_IDS.filter((id) => BREEDS[id].phases).map((breed) => {
    const own = duels.filter(({ known }) => known.foes.some((foe) => foe.breed === breed));
    const won = own.map((state) => structuredClone(state)).filter(winsByPoking).length;
    return {
      measure: `Poke-and-retreat beats the ${BREEDS[breed].name}, with the bot's hero, ${own.length} duels`,
      value: percent(won, own.length),
      target: ['under 10%', won < 0.1 * own.length],
    };
  });
}

function winsOf(player: Player, chosen: typeof starts, rank = 1): number {
  return chosen.filter(({ seed, kit }) => {
    const state = begun(seed, kit, rank);
    playOn(state, player);
    return state.known.outcome === 'won' && state.known.depth === DEPTHS.length;
  }).length;
}

export const bench: Bench = () => {
  const before = process.cpuUsage();
  const runs = starts.map(botRun);
  const { user, system } = process.cpuUsage(before);
  const speed = Math.round(sumOf(runs, ({ steps }) => steps) / ((user + system) / 1e6));
  const bumped = winsOf(bumper, starts);
  const some = starts.filter((_, at) => at % KIT_IDS.length === 0);
  return [
    ...winFigures(runs),
    ...fightFigures(runs),
    ...varietyFigures(runs.filter(({ isWon }) => isWon)),
    {
      measure: 'A bot that only explores, waits, bumps and heals wins',
      value: percent(bumped, starts.length),
      target: ['under 5%', bumped < 0.05 * starts.length],
    },
    {
      measure: 'The same, stepping off marks and taking any boon',
      value: percent(winsOf(dodger, starts), starts.length),
    },
    ...pokingFigures(runs),
    { measure: `Bot wins at rank ${RANKS.length}`, value: percent(winsOf(bot(), some, RANKS.length), some.length) },
    {
      measure: 'Turns a CPU second, with the bot and generation',
      value: `${speed}`,
      target: ['5,000 or more', speed >= 5000],
    },
  ];
};
