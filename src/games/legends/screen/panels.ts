import type { Label, Role, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, healthRole, key, label, stat } from '../../../engine/widgets.ts';
import { clipped, widthOf } from '../../../strings/width.ts';
import { AMBUSHES } from '../content/ambushes.ts';
import { ELEMENTS } from '../content/elements.ts';
import { CLASSES } from '../content/heroes.ts';
import type { MarketId } from '../content/markets.ts';
import { KINDS } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { RELICS } from '../content/relics.ts';
import type { SkillId } from '../content/skills.ts';
import { foeDodge, foeStat, incoming } from '../rules/queries/combat.ts';
import { actorOf, experienceNeeded, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { tileHere } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { whyNotFight } from '../rules/queries/refusals.ts';
import { scoreOf } from '../rules/queries/score.ts';
import { manaFor, restLeft } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { percent, tallied, whereIsChampion } from '../text/describe.ts';
import { battleOptionsOf, type BattleOption } from './battle-options.ts';
import { shortName } from './fitting.ts';
import { SIGNS } from './map.ts';

/** The columns that a name may take in the side panel, in a heading, on a button and beside a monster's stats. */
const NAME_ROOM = 18;
const SPELL_ROOM = 14;
const FOE_ROOM = 12;

export function goalRow(view: View): Row {
  const reward = view.prizes.length > 0 && { ...button('Reward', 'choose'), role: 'treasure' as const };
  return [
    label('Goal: ', 'title', true),
    `defeat ${championOf(view).name}`,
    label(` L${championLevel(view)} `, 'danger'),
    GAP,
    reward || label(whereIsChampion(view), 'dim'),
  ];
}

function gauge(name: string, value: number, max: number, role: Role): Row {
  return [label(`${name} `, 'dim'), { value, max, role }, label(` ${value}/${max}`.padStart(10), role)];
}

function heroRows(view: View, hero: Hero): Row[] {
  return [
    [label(called(view, hero), CLASSES[hero.class].role, true), GAP, label(`L${hero.level} ${hero.class}`, 'dim')],
    gauge('HP', hero.health, fullHealth(hero), healthRole(hero.health, fullHealth(hero))),
    gauge('MP', hero.mana, hero.fullMana, 'water'),
    [label(`XP ${hero.experience}/${experienceNeeded(hero)}`, 'dim'), GAP, label(`${hero.gold} gold`, 'treasure')],
  ];
}

export function travelPanel(view: View): Row[] {
  const second = tileHere(view) === 'market' ? button('Market', 'market') : button('Travel', 'travel');
  return [...view.party.flatMap((hero) => heroRows(view, hero)), [button('Party', 'party'), GAP, second]];
}

function sign(kind: MarketId): Row {
  const { letter, roof, word } = SIGNS[kind];
  return key(letter, roof, word.padEnd(9));
}

export function travelNotes(view: View): Row[] {
  const { name, mechanic } = championOf(view);
  return [
    [...sign('smith'), ...sign('armourer')],
    [...sign('apothecary'), ...sign('scribe')],
    [...sign('general'), ...sign('pedlar')],
    [...key('L', 'magic', 'lair '), ...key('?', 'treasure', 'event '), ...key('I', SIGNS.inn.roof, 'inn')],
    [...key('X', 'hero', 'you'.padEnd(9)), ...key('C', 'danger', 'champion')],
    [],
    stat('Score', scoreOf(view), 'treasure'),
    [],
    heading(clipped(name, NAME_ROOM)),
    [label(mechanic, 'dim')],
  ];
}

function skillRow(view: View, hero: Hero, skill: SkillId, choice: Label): Row {
  const rest = restLeft(view, hero, skill);
  const mana = manaFor(hero, skill);
  if (rest > 0) return [{ ...choice, role: 'faint' }, GAP, label(`in ${rest}`, 'faint')];
  if (mana > hero.mana) return [{ ...choice, role: 'faint' }, GAP, label(mana, 'faint')];
  return [{ ...choice, role: 'good' }, GAP, label(mana || '', 'water')];
}

function optionRow(view: View, hero: Hero, { action, name, spell, skill }: BattleOption): Row {
  const choice = button(clipped(name, SPELL_ROOM), action);
  if (skill) return skillRow(view, hero, skill, choice);
  if (!spell) return [choice];
  if (spell.mana > hero.mana) return [{ ...choice, role: 'faint' }, GAP, label(spell.mana, 'faint')];
  return [{ ...choice, role: ELEMENTS[spell.element].role }, GAP, label(spell.mana, 'water')];
}

/** The two that open the pack share a row, so that four spells and four skills just fit at 80x24. */
function optionRows(view: View, hero: Hero): Row[] {
  const rows: Row[] = [];
  for (const option of battleOptionsOf(view, hero)) {
    const row = optionRow(view, hero, option);
    if (option.kind === 'gear') rows.at(-1)!.push(' ', ...row);
    else rows.push(row);
  }
  return rows;
}

export function battlePanel(view: View, battle: Battle): Row[] {
  const hero = actorOf(view, battle);
  const danger = incoming(view, battle, hero);
  const incomingRow = danger >= hero.health ? stat('Incoming', `${danger} !!!`, 'danger') : stat('Incoming', danger);
  const round = label(`round ${battle.round}`, battle.round > RATES.patience ? 'danger' : 'dim');
  return [
    [label(called(view, hero), CLASSES[hero.class].role, true), GAP, round],
    incomingRow,
    ...optionRows(view, hero),
    ...(whyNotFight(view) ? [] : [[button('Fight it out', 'fight')]]),
  ];
}

/** A name that cannot be shortened has a row to itself. */
function foeRows(foe: Foe, foes: readonly Foe[]): Row[] {
  const name = label(shortName(foe, foes, FOE_ROOM), KINDS[foe.kind].role);
  const cells = [Math.round(foeStat(foe, 'defense')), percent(foeDodge(foe))];
  const numbers: Row = [GAP, cells.map((cell) => ` ${cell}`.padStart(5)).join('')];
  return widthOf(name.text) > FOE_ROOM ? [[name, GAP], numbers] : [[name, ...numbers]];
}

export function battleNotes(view: View, { foes }: Battle): Row[] {
  const stats = foes.filter(isStanding).flatMap((foe) => foeRows(foe, foes));
  const relics = view.party.flatMap((hero) =>
    tallied(hero.relics.map((id) => RELICS[id].name)).map((name): Row => [label(name, CLASSES[hero.class].role)]),
  );
  return [
    [{ fill: '─' }, label(' Def Dodge', 'dim')],
    ...stats,
    ...(relics.length > 0 ? [[], heading('Relics')] : []),
    ...relics,
  ];
}

/** What sets this battle apart. */
export function battleRows(view: View, { site, ambush, round, foes }: Battle): Row[] {
  if (view.outcome !== 'playing') return [];
  if (round > RATES.patience) return [[label('The monsters are enraged, and hit harder every round.', 'danger')]];
  if (foes.some((foe) => foe.champion && isStanding(foe))) return [[label(championOf(view).mechanic, 'treasure')]];
  if (site === 'champion') return [['The champion is slain. Finish its guards.']];
  if (site === 'lair') return [[label('A lair. ', 'title', true), 'Win it for double gold, and a skill or relic.']];
  const { name, text } = AMBUSHES[ambush ?? 'band'];
  return text ? [[label(`${name}. `, 'title', true), text]] : [];
}
