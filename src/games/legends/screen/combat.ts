import type { Overlay, Ui } from '../../../engine/controls.ts';
import { lowest } from '../../../engine/numbers.ts';
import { fightOn } from '../bot/walks.ts';
import { refusalOf, spell, strikeCommand, type Command } from '../rules/commands.ts';
import { forecast } from '../rules/queries/combat.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import { aimOf, targetsOf, usualTarget, type Target } from '../rules/queries/skills.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { fleePrice } from '../text/describe.ts';
import { battleOptionsOf, type BattleOption } from './battle-options.ts';
import { fighterAt } from './cards.ts';
import { numbered } from './menu-rows.ts';
import { openParty, packOffers } from './menus.ts';
import { ARENA } from './pictures/shared.ts';
import { marksOf, promptOf } from './previews.ts';

const wrapped = (at: number, length: number): number => (at + length) % length;
const after = <T>(things: readonly T[], thing: T, by: number): T | undefined =>
  things[wrapped(things.indexOf(thing) + by, things.length)];

/** The cursors of a battle: which option is chosen, and at which monster or hero it is aimed. */
export class Combat {
  private readonly ui: Ui<View>;
  readonly battle: Battle;
  /** A place among the monsters, since one that hatches may take a slain one's. */
  private aim = 0;
  private ally?: Hero;
  /** Undefined until the player chooses, and then the hero's last strike stands in, or else their hardest. */
  private choice?: number;
  /** By hero, as places among that hero's options. */
  private readonly lastStrikes: number[] = [];

  constructor(ui: Ui<View>, battle: Battle) {
    this.ui = ui;
    this.battle = battle;
  }

  nextTurn(): void {
    this.choice = this.ally = undefined;
  }

  turnAim(by: number): void {
    const { foes } = this.battle;
    const { ally } = this.target;
    if (ally) this.ally = after(this.allies, ally, by);
    else this.aim = foes.indexOf(after(foes.filter(isStanding), this.foe, by)!);
  }

  turnChoice(by: number): void {
    this.choice = wrapped(this.chosen + by, this.options.length);
    this.ally = undefined;
  }

  /** Strikes and skills wait to be confirmed, or to be chosen again. The rest need no target. */
  choose(action: string): void {
    const at = this.options.findIndex((one) => one.action === action);
    if (at < 0) return;
    const isAgain = at === this.chosen;
    if (!isAgain) this.turnChoice(at - this.chosen);
    if (isAgain || !this.command) this.act();
  }

  /** A first click aims, and a second acts. A hero who cannot be aimed at is looked up instead. */
  click(column: number, row: number): void {
    const { ui, battle, target } = this;
    if (row < ARENA.rows - 1) {
      const foe = fighterAt(battle.foes, column);
      if (!isStanding(foe) || target.ally) return;
      if (foe === this.foe) this.act();
      else this.aim = battle.foes.indexOf(foe);
      return;
    }
    const hero = fighterAt(ui.view().party, column);
    if (hero === target.ally) this.act();
    else if (this.allies.includes(hero)) this.ally = hero;
    else openParty(ui, hero);
  }

  act(): void {
    const { ui, option, command } = this;
    if (option.kind === 'strike') this.lastStrikes[this.battle.turn] = this.chosen;
    if (command) ui.send(spell(ui.view(), command));
    else if (option.kind === 'guard') ui.send('guard');
    else if (option.kind === 'flee') ui.confirm(`Fleeing costs ${fleePrice(ui.view())}. Flee?`, () => ui.send('flee'));
    else this.openPack(option);
  }

  fightOut(): void {
    const { ui, battle } = this;
    ui.auto(() => fightOn(ui.view(), battle));
  }

  overlay(): Overlay {
    const { battle, hero, option, target, command } = this;
    const view = this.ui.view();
    const plan = { hero, option, target, barred: command && refusalOf(view, command)?.error };
    return { actors: marksOf(view, battle, plan), prompt: [promptOf(view, plan)], selected: option.action };
  }

  private openPack({ kind, name }: BattleOption): void {
    const { ui, hero } = this;
    const wanted = kind === 'drink' ? 'potions' : 'gear';
    const items = packOffers(ui, hero, () => {})[wanted];
    if (items.length > 0) ui.choose({ title: `${name}: it takes the turn`, items: numbered(items) });
    else ui.say(`${called(ui.view(), hero)} has no ${wanted}.`, 'warn');
  }

  private get hero(): Hero {
    return actorOf(this.ui.view(), this.battle);
  }

  private get options(): BattleOption[] {
    return battleOptionsOf(this.ui.view(), this.hero);
  }

  private get chosen(): number {
    if (this.choice !== undefined) return this.choice;
    const { hero, options, foe } = this;
    const affordable = options.filter(({ kind, spell: magic }) => kind === 'strike' && (magic?.mana ?? 0) <= hero.mana);
    const last = options[this.lastStrikes[this.battle.turn] ?? -1];
    const hardest = lowest(affordable, (option) => -forecast(this.ui.view(), hero, foe, option.spell).damage)!;
    return options.indexOf(last && affordable.includes(last) ? last : hardest);
  }

  private get option(): BattleOption {
    return this.options[this.chosen]!;
  }

  private get foe(): Foe {
    const { foes } = this.battle;
    return isStanding(foes[this.aim]!) ? foes[this.aim]! : foes.find(isStanding)!;
  }

  /** The heroes whom the chosen option could be aimed at. */
  private get allies(): Hero[] {
    const { skill } = this.option;
    return skill ? targetsOf(this.ui.view(), skill).flatMap(({ ally }) => ally ?? []) : [];
  }

  private get target(): Target {
    const { skill } = this.option;
    if (!skill || aimOf(skill) === 'foe') return { foe: this.foe };
    return this.ally ? { ally: this.ally } : usualTarget(this.ui.view(), skill);
  }

  /** Of a strike or a skill. */
  private get command(): Command | undefined {
    const { hero, option, target } = this;
    if (option.skill) return { verb: 'skill', hero, skill: option.skill, ...target };
    return option.kind === 'strike' ? strikeCommand(hero, this.foe, option.spell) : undefined;
  }
}
