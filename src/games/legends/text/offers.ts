// Rewards, skills and the choices of encounters, in words.
import type { Line } from '../../../engine/scene.ts';
import { capital, count, listed } from '../../../strings/prose.ts';
import { AMBUSHES } from '../content/ambushes.ts';
import { STATES } from '../content/effects.ts';
import { ENCOUNTERS, type Choice, type Stake } from '../content/encounters.ts';
import { RELICS } from '../content/relics.ts';
import { REWARDS, isRelic } from '../content/rewards.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import { mightOf } from '../rules/queries/combat.ts';
import { called } from '../rules/queries/naming.ts';
import { choiceRefusal, gearPrize, goldOf, offerOf } from '../rules/queries/offers.ts';
import { manaFor, restOf, skillsOf, type Impact } from '../rules/queries/skills.ts';
import type { Hero, Prize, View } from '../rules/view.ts';
import { percent } from './describe.ts';

/** Such as "rests 3 rounds, 40 mana". */
export function skillCost(hero: Hero, skill: SkillId): string {
  const mana = manaFor(hero, skill);
  return `rests ${count(restOf(hero, skill), 'round')}${mana > 0 ? `, ${mana} mana` : ''}`;
}

const GLOSSES: readonly [word: RegExp, meaning: string][] = [
  [/(trike|truck|bleed).* for \d/, 'Damage is before defence, and grows with the hero.'],
  [/rall/, `A rallied hero's next strike does ${percent(STATES.rallied.more)} more.`],
  [/chill/, 'A chilled monster hits less hard. Ice spells chill.'],
  [/dazzle/, 'A dazzled monster dodges less. Lightning spells dazzle.'],
  [/singe/, 'A singed monster has less defence. Fire spells singe.'],
];

/** What the terms in a skill's or relic's text mean. */
export const glossesOf = (text: string): string[] =>
  GLOSSES.filter(([word]) => word.test(text)).map(([, meaning]) => meaning);

/** Such as "Taunt, a skill for Hedda". */
export function prizeTitle(view: View, { id, hero }: Prize): string {
  return `${REWARDS[id].name}, a ${isRelic(id) ? 'relic' : 'skill'} for ${called(view, view.party[hero]!)}`;
}

/** What a skill or relic does in this hero's hands: each factor of might becomes the damage that it stands for. */
export function effectText(view: View, hero: Hero, { text }: { text: string }): string {
  return text.replace(
    /x(\d+(?:\.\d+)?)/g,
    (_, factor: string) => `for ${Math.round(Number(factor) * mightOf(view, hero))}`,
  );
}

export function prizeText(view: View, { id, hero }: Prize): string {
  const bearer = view.party[hero]!;
  const effect = effectText(view, bearer, REWARDS[id]);
  return isRelic(id) ? effect : `${effect} ${capital(skillCost(bearer, id))}.`;
}

/** Clauses with verbs, the price before the gain. */
function stakeParts(view: View, stake: Stake): string[] {
  const { hurt, learn, train = {}, potions, reward, battle } = stake;
  const gold = goldOf(view, stake);
  const gear = stake.gear && gearPrize(view);
  const trained = (sign: number, verb: string): string | false => {
    const changes = Object.entries(train).filter(([, share]) => Math.sign(share) === sign);
    const shares = changes.map(([talent, share]) => `${percent(Math.abs(share))} ${talent}`);
    return shares.length > 0 && `all ${verb} ${listed(shares)} for good`;
  };
  const fight = battle && (battle === 'band' ? 'an ambush' : AMBUSHES[battle].name.toLowerCase());
  return [
    gold < 0 && `pay ${-gold} gold`,
    trained(-1, 'lose'),
    hurt && `all lose ${percent(hurt)} health`,
    fight && `fight ${fight}${reward ? ' to win a skill or relic' : ''}`,
    gold > 0 && `gain ${gold} gold`,
    stake.gear && (gear ? `${called(view, gear.hero)} gets ${gear.item.name}` : 'one hero gets better gear'),
    potions && 'each hero gets a potion',
    learn && `all gain ${percent(learn)} of a level`,
    trained(1, 'gain'),
    reward && !battle && 'choose a skill or relic',
  ].filter((part) => typeof part === 'string');
}

/** All that a choice of an encounter does, with the party's own numbers. */
export function stakesOf(view: View, choice: Choice): string {
  const { gamble } = choice;
  const told = (stake: Stake): string => listed(stakeParts(view, stake)) || 'nothing';
  const odds = gamble ? [`${percent(gamble.odds)} chance: ${told(gamble.won)}`, `otherwise ${told(gamble.lost)}`] : [];
  return [...stakeParts(view, choice), ...odds].map((sentence) => `${capital(sentence)}.`).join(' ');
}

/** One thing that `choose` can take. */
export interface Option {
  number: number;
  label: string;
  text: string;
  /** Why it cannot be taken. */
  barred?: string;
}

/** What `choose` answers now, in words. */
export function menuOf(view: View): { title: string; intro: string; options: Option[] } | undefined {
  const offer = offerOf(view);
  if (!offer) return undefined;
  const option = (at: number, label: string, text: string): Option => {
    const barred = choiceRefusal(view, at + 1)?.error;
    return { number: at + 1, label, text, ...(barred && { barred }) };
  };
  if (offer.kind === 'encounter') {
    const { name, text } = ENCOUNTERS[offer.id];
    const options = offer.options.map((choice, at) => option(at, choice.label, stakesOf(view, choice)));
    return { title: name, intro: text, options };
  }
  const intro = `Take one.${view.owed > 0 ? ` ${count(view.owed, 'more choice waits', 'more choices wait')} after it.` : ''}`;
  const options = offer.options.map((prize, at) => option(at, prizeTitle(view, prize), prizeText(view, prize)));
  return { title: 'A reward', intro, options };
}

export function offerLines(view: View): Line[] {
  const menu = menuOf(view);
  if (!menu) return [];
  const lineOf = ({ number, label, text, barred }: Option): Line =>
    barred ? [`  ${label}. ${text} ${barred}`, 'dim'] : [`  choose ${number}: ${label}. ${text}`, 'magic'];
  return [
    [`${menu.title}. ${menu.intro} It will wait if you walk on.`, 'title'],
    ...menu.options.map(lineOf),
    ...glossesOf(menu.options.map(({ text }) => text).join(' ')).map((gloss): Line => [`  ${gloss}`, 'dim']),
  ];
}

/** What a skill would do to health and mana, such as "84 damage; Hedda +120 health". It may be empty. */
export function impactText(view: View, { hits, boons }: Impact): string {
  const damages = hits.filter(({ damage }) => damage > 0).map(({ damage }) => `${damage}`);
  const gains = boons.flatMap(({ hero, health, mana }) => [
    health > 0 && `${called(view, hero)} +${health} health`,
    mana > 0 && `${called(view, hero)} +${mana} mana`,
  ]);
  return [damages.length > 0 && `${listed(damages)} damage`, ...gains].filter(Boolean).join(', ');
}

/** Every hero's skills and relics, with what they do. */
export function powerLines(view: View): Line[] {
  const lines = view.party.flatMap((hero): Line[] => [
    [`${called(view, hero)}, might ${Math.round(mightOf(view, hero))}:`, 'title'],
    ...skillsOf(hero).map((id): Line => [
      `  ${SKILLS[id].name} (${skillCost(hero, id)}): ${effectText(view, hero, SKILLS[id])}`,
    ]),
    ...hero.relics.map((id): Line => [`  ${RELICS[id].name} (relic): ${effectText(view, hero, RELICS[id])}`]),
    ...(skillsOf(hero).length + hero.relics.length === 0 ? [['  No skill or relic yet.', 'dim'] as Line] : []),
  ]);
  const glosses = glossesOf(lines.map(([text]) => text).join(' '));
  return [...lines, ...glosses.map((gloss): Line => [gloss, 'dim']), ...offerLines(view)];
}
