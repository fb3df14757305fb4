import type { Role, Row } from '../../../engine/scene.ts';
import { GAP, button, heading, healthRole, key, label, stat } from '../../../engine/widgets.ts';
import { clipped } from '../../../strings/width.ts';
import { ELEMENTS } from '../content/elements.ts';
import { CLASSES } from '../content/heroes.ts';
import { KINDS } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { foeDodge, foeStat, incoming } from '../rules/queries/combat.ts';
import { actorOf, experienceNeeded, fullHealth, isStanding } from '../rules/queries/heroes.ts';
import { tileHere } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Battle, Hero, View } from '../rules/view.ts';
import { percent, whereIsChampion } from '../text/describe.ts';
import { battleOptionsOf, type BattleOption } from './battle-options.ts';

/** The columns that a name may take in the side panel, alone and beside its mana. */
const NAME_ROOM = 18;
const SPELL_ROOM = 14;

export function goalRow(view: View): Row {
  if (view.outcome === 'won') return [label('The three lands are free.', 'good', true)];
  const where = view.battle ? '' : whereIsChampion(view);
  return [
    label('Goal: ', 'title', true),
    `defeat ${championOf(view).name}`,
    label(` L${championLevel(view)} `, 'danger'),
    GAP,
    label(where, 'dim'),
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
  return [
    ...view.party.flatMap((hero) => heroRows(view, hero)),
    [button('Party', 'party'), GAP, tileHere(view) === 'market' ? button('Market', 'market') : ''],
  ];
}

export function travelNotes(view: View): Row[] {
  return [
    [...key('X', 'hero', 'you  '), ...key('M', 'treasure', 'market, rest')],
    [...key('L', 'magic', 'lair '), ...key('C', 'danger', 'champion')],
    key('O', 'dim', 'impassable'),
    [],
    stat('Score', scoreOf(view), 'treasure'),
  ];
}

function optionRow(battle: Battle, hero: Hero, { digit, kind, name, spell }: BattleOption): Row {
  const choice = button(clipped(name, spell ? SPELL_ROOM : NAME_ROOM), `choose-${digit}`);
  if (kind === 'flee' && battle.site === 'champion') return [{ ...choice, role: 'faint' }];
  if (!spell) return [choice];
  if (spell.mana > hero.mana) return [{ ...choice, role: 'faint' }, GAP, label(spell.mana, 'faint')];
  return [{ ...choice, role: ELEMENTS[spell.element].role }, GAP, label(spell.mana, 'water')];
}

export function battlePanel(view: View, battle: Battle): Row[] {
  const hero = actorOf(view, battle);
  const danger = incoming(view, battle, hero);
  const rows = [
    stat('Round', battle.round > RATES.patience ? `${battle.round}, enraged` : battle.round),
    heading(clipped(called(view, hero), NAME_ROOM)),
    danger >= hero.health ? stat('Incoming', `${danger} !!!`, 'danger') : stat('Incoming', danger, 'text'),
    ...battleOptionsOf(view, hero).map((option) => optionRow(battle, hero, option)),
  ];
  if (battle.site !== 'champion') rows.push([button('Fight it out', 'fight')]);
  return rows;
}

export function battleNotes({ foes }: Battle): Row[] {
  const columns = (...cells: (string | number)[]): string => cells.map((cell) => ` ${cell}`.padStart(5)).join('');
  const stats = foes
    .filter(isStanding)
    .map((foe): Row => [
      label(foe.name, KINDS[foe.kind].role),
      GAP,
      columns(Math.round(foeStat(foe, 'defense')), percent(foeDodge(foe))),
    ]);
  return [
    [{ fill: '─' }, label(' Def Dodge', 'dim')],
    ...stats,
    key('!!!', 'danger', 'may faint'),
    key('[]', 'ally', 'is guarding'),
  ];
}
