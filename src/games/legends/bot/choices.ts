// Which reward to take, and what to do at an encounter. Worth is counted in purses: what an ordinary battle pays.
import { lowest, sumOf } from '../../../engine/numbers.ts';
import type { Choice, Stake } from '../content/encounters.ts';
import { RELICS, type Relic } from '../content/relics.ts';
import { REWARDS, isRelic } from '../content/rewards.ts';
import { SKILLS, type Skill } from '../content/skills.ts';
import { choiceRefusal, offerOf } from '../rules/queries/offers.ts';
import { skillsOf } from '../rules/queries/skills.ts';
import type { Effect } from '../content/effects.ts';
import type { Hero, Prize, View } from '../rules/view.ts';
import { prizeTitle } from '../text/offers.ts';
import type { Plan } from './plan.ts';

/** What the parts of an effect are worth, in plain attacks. */
const ATTACKS = {
  lowering: 0.3,
  mark: 0.9,
  stun: 1.4,
  taunt: 0.15,
  heal: 3,
  mana: 1.5,
  guard: 0.5,
  rally: 0.5,
} as const;
/** The share of rounds in which a relic is set off, or a condition holds. */
const OFTEN = { blow: 0.6, spell: 0.6, kill: 0.2, guard: 0.1, hurt: 0.7, opening: 0.15, round: 1 } as const;
const HOLDS = { chilled: 0.5, singed: 0.5, bleeding: 0.5, faltering: 0.5, champion: 0.7, desperate: 0.2 } as const;
const PURSES = { reward: 3, gear: 2.5, potions: 0.6, level: 1.5, hurt: -1, battle: 0.2 } as const;
const PURSES_FOR_TALENT = { strength: 25, dexterity: 20, agility: 8 } as const;

function worthOfEffect(effect: Effect, heroes: number): number {
  if ('at' in effect) {
    const { damage = 0, bonus, lowers = [], bleeds = 0 } = effect;
    const usual = bonus ? damage + (bonus.damage - damage) * HOLDS[bonus.when] : damage;
    const marks =
      (effect.marks ? ATTACKS.mark : 0) + (effect.stuns ? ATTACKS.stun : 0) + (effect.taunts ? ATTACKS.taunt : 0);
    const each = usual * (effect.pierces ? 1.5 : 1) + 2 * bleeds + lowers.length * ATTACKS.lowering + marks;
    return each * { foe: 1, foes: 0.3 + 0.7 * heroes, others: 0.6 * (heroes - 1) }[effect.at];
  }
  const { heals = 0, restores = 0, guards, rallies } = effect;
  const each =
    heals * ATTACKS.heal + restores * ATTACKS.mana + (guards ? ATTACKS.guard : 0) + (rallies ? ATTACKS.rally : 0);
  return each * (effect.on === 'party' ? heroes : 1);
}

/** The attacks that it adds to each round. */
function worthOfSkill({ effects, rest }: Skill, heroes: number): number {
  return (sumOf(effects, (effect) => worthOfEffect(effect, heroes)) - 1) / (rest + 1);
}

function worthOfRelic(
  { edge, shelter = 0, fortune = 0, haste = 0, stirs, shared }: Relic,
  hero: Hero,
  heroes: number,
): number {
  const lasting = (edge ? edge.more * (edge.when ? HOLDS[edge.when] : 1) : 0) + shelter;
  const stirred = stirs ? OFTEN[stirs.by] * sumOf(stirs.effects, (effect) => worthOfEffect(effect, heroes)) : 0;
  return lasting * (shared ? heroes : 1) + stirred + fortune / 3 + (haste * skillsOf(hero).length) / 20;
}

function worthOfPrize({ party }: View, { id, hero }: Prize): number {
  return isRelic(id) ? worthOfRelic(RELICS[id], party[hero]!, party.length) : worthOfSkill(SKILLS[id], party.length);
}

function worthOfStake({ gold = 0, hurt = 0, learn = 0, train = {}, potions, gear, reward, battle }: Stake): number {
  const talents = Object.entries(PURSES_FOR_TALENT).map(
    ([talent, purses]) => purses * (train[talent as keyof typeof train] ?? 0),
  );
  const gifts = [potions && PURSES.potions, gear && PURSES.gear, reward && PURSES.reward, battle && PURSES.battle];
  return gold + hurt * PURSES.hurt + learn * PURSES.level + sumOf([...talents, ...gifts], (worth) => worth ?? 0);
}

function worthOfChoice(choice: Choice): number {
  const { gamble } = choice;
  const luck = gamble ? gamble.odds * worthOfStake(gamble.won) + (1 - gamble.odds) * worthOfStake(gamble.lost) : 0;
  return worthOfStake(choice) + luck;
}

/** Answers whatever is on offer. */
export function choose(view: View): Plan | undefined {
  const offer = offerOf(view);
  if (!offer) return undefined;
  const open = [...offer.options.keys()].filter((at) => !choiceRefusal(view, at + 1));
  const planFor = (at: number, name: string, merit: string): Plan => ({
    command: { verb: 'choose', number: at + 1 },
    why: `${name} ${merit}`,
    whyShown: `It ${merit}`,
  });
  if (offer.kind === 'encounter') {
    const best = lowest(open, (at) => -worthOfChoice(offer.options[at]!))!;
    return planFor(best, `"${offer.options[best]!.label}"`, 'gains the most for what it risks.');
  }
  const best = lowest(open, (at) => -worthOfPrize(view, offer.options[at]!))!;
  const prize = offer.options[best]!;
  return planFor(best, `${prizeTitle(view, prize)},`, `adds the most. ${REWARDS[prize.id].text}`);
}
