// What the chosen action of a battle would do: on the fighters' cards, and in a line under the log.
import type { Actor, Row } from '../../../engine/scene.ts';
import { label } from '../../../engine/widgets.ts';
import { capital } from '../../../strings/prose.ts';
import { ELEMENTS } from '../content/elements.ts';
import { RATES } from '../content/rates.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import { forecast, recoilOf } from '../rules/queries/combat.ts';
import { isStanding } from '../rules/queries/heroes.ts';
import { aimOf, skillForecast, type Target } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { fleePrice, percent, prospect, statesOf } from '../text/describe.ts';
import { skillCost } from '../text/offers.ts';
import type { BattleOption } from './battle-options.ts';
import { brief, caption, placed } from './cards.ts';

/** An action as the cursors now have it. */
export interface Plan {
  hero: Hero;
  option: BattleOption;
  target: Target;
  /** Why the rules would refuse it. */
  barred?: string;
}

function forecastOn({ foes }: Battle, foe: Foe, damage: number, odds: string, isAimed: boolean): Actor {
  const dealt = damage >= foe.health ? 'slays' : `${brief(damage)} dmg`;
  const text = damage > 0 ? `${dealt} ${odds}`.trim() : 'target';
  const look = isAimed
    ? caption(`aim-${foes.length}`, 'hero', `▶${text}◀`)
    : caption(`forecast-${foes.length}`, 'faint', text);
  return placed(foes, foe, look);
}

function strikeMarks(view: View, battle: Battle, { hero, option, target }: Plan): Actor[] {
  return battle.foes.filter(isStanding).map((foe) => {
    const { damage, odds } = forecast(view, hero, foe, option.spell);
    return forecastOn(battle, foe, damage, percent(odds), foe === target.foe);
  });
}

function skillMarks(view: View, battle: Battle, { hero, target }: Plan, skill: SkillId): Actor[] {
  const { hits, boons } = skillForecast(view, hero, skill, target);
  const others = aimOf(skill) === 'foe' ? battle.foes.filter((foe) => isStanding(foe) && foe !== target.foe) : [];
  const hitsIfAimed = others.flatMap((foe) => skillForecast(view, hero, skill, { foe }).hits);
  const gains = boons.filter((boon) => boon.health + boon.mana > 0 || boon.hero === target.ally);
  return [
    ...hitsIfAimed.map(({ foe, damage }) => forecastOn(battle, foe, damage, '', false)),
    ...hits.map(({ foe, damage }) => forecastOn(battle, foe, damage, '', true)),
    ...gains.map(({ hero: helped, health, mana }) => {
      const gain = mana > health ? `+${brief(mana)} M` : `+${brief(health)} H`;
      return placed(view.party, helped, `hero-blank|${caption('hero-aim', 'hero', `▶${gain}◀`)}`);
    }),
  ];
}

export function marksOf(view: View, battle: Battle, plan: Plan): Actor[] {
  const { kind, skill } = plan.option;
  if (skill) return skillMarks(view, battle, plan, skill);
  return kind === 'strike' ? strikeMarks(view, battle, plan) : [];
}

function strikeText(view: View, { hero, option: { spell }, target }: Plan): string {
  const foe = target.foe!;
  const outlook = forecast(view, hero, foe, spell);
  const recoil = recoilOf(hero, foe, outlook.damage);
  const states = statesOf(view, foe).filter((state) => state.startsWith('stops'));
  return [
    prospect(outlook),
    spell && `lowers ${ELEMENTS[spell.element].word}`,
    recoil > 0 && `${recoil} comes back`,
    ...states.map((state) => `it ${state}`),
  ]
    .filter(Boolean)
    .join(', ');
}

function explained(view: View, plan: Plan): string {
  const { kind, skill } = plan.option;
  if (skill) return `${SKILLS[skill].text} ${capital(skillCost(plan.hero, skill))}.`;
  if (kind === 'strike') return `${strikeText(view, plan)}.`;
  if (kind === 'guard') return `take ${percent(RATES.guard)} damage this round.`;
  return kind === 'flee' ? `it costs ${fleePrice(view)}.` : 'it takes the turn.';
}

export function promptOf(view: View, plan: Plan): Row {
  if (plan.barred) return [label(plan.barred, 'warn')];
  return [label(`${plan.option.name}: `, 'accent', true), label(explained(view, plan), 'accent')];
}
