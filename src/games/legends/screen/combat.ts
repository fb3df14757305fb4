import type { Overlay, Ui } from '../../../engine/controls.ts';
import type { Actor, Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { clipped } from '../../../strings/width.ts';
import { fightOn } from '../bot/walks.ts';
import { ELEMENTS } from '../content/elements.ts';
import { RATES } from '../content/rates.ts';
import { refusalOf, spell, strikeCommand } from '../rules/commands.ts';
import { forecast, type Forecast } from '../rules/queries/combat.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, Foe, Hero, View } from '../rules/view.ts';
import { fleePrice, percent } from '../text/describe.ts';
import { battleOptionsOf, type BattleOption } from './battle-options.ts';
import { caption } from './cards.ts';
import { numbered, packOffers } from './menus.ts';

const wrapped = (at: number, length: number): number => (at + length) % length;

function explained({ kind, name, spell }: BattleOption): string {
  if (spell) return `${clipped(spell.name, 15)}, ${spell.mana} mana, -${ELEMENTS[spell.element].word}`;
  return kind === 'guard' ? `Guard, to take ${percent(RATES.guard)} damage` : name;
}

function forecastLook(foe: Foe, { damage, odds }: Forecast, isAimed: boolean): Look {
  const result = damage >= foe.health ? 'slays' : `${damage} dmg`;
  const text = `${result} ${percent(odds)}`;
  return isAimed ? layers('glow', caption('forecast', 'accent', `▶ ${text} ◀`)) : caption('forecast', 'faint', text);
}

/** The cursors of a battle: which option is chosen, and at which monster it is aimed. */
export class Combat {
  private readonly ui: Ui<View>;
  readonly battle: Battle;
  private aim = 0;
  /** Undefined until the player chooses, and then the hero's last strike stands in. */
  private choice?: number;
  /** By hero, as places among that hero's options. */
  private readonly lastStrikes: number[] = [];

  constructor(ui: Ui<View>, battle: Battle) {
    this.ui = ui;
    this.battle = battle;
  }

  nextTurn(): void {
    this.choice = undefined;
  }

  turnAim(by: number): void {
    const { foes } = this.battle;
    this.aim = this.target;
    do this.aim = wrapped(this.aim + by, foes.length);
    while (!isStanding(foes[this.aim]!));
  }

  turnChoice(by: number): void {
    this.choice = wrapped(this.chosen + by, this.options.length);
  }

  /** Strikes wait for their target to be confirmed, or to be chosen again. The rest need none. */
  choose(digit: number): void {
    const at = this.options.findIndex((one) => one.digit === digit);
    const option = this.options[at];
    if (!option) return;
    const isAgain = at === this.chosen;
    this.choice = at;
    if (isAgain || option.kind !== 'strike') this.act();
  }

  click(column: number): void {
    const foe = this.battle.foes[column];
    if (!foe || !isStanding(foe)) return;
    if (column === this.target) this.act();
    else this.aim = column;
  }

  act(): void {
    const option = this.options[this.chosen]!;
    if (option.kind === 'strike') this.strike(option);
    else if (option.kind === 'guard') this.ui.send('guard');
    else if (option.kind === 'flee') this.offerFlight();
    else this.openPack(option);
  }

  fightOut(): void {
    const { ui, battle } = this;
    ui.auto(() => fightOn(ui.view(), battle));
  }

  overlay(): Overlay {
    const { battle, hero } = this;
    const view = this.ui.view();
    const option = this.options[this.chosen]!;
    const banner = `${clipped(called(view, hero), 12)}: ${explained(option)}`;
    const middle = (battle.foes.length - 1) / 2;
    const actors: Actor[] = [[middle, 1, caption('banner', 'accent', banner)]];
    battle.foes.forEach((foe, at) => {
      if (option.kind !== 'strike' || !isStanding(foe)) return;
      actors.push([at, 0, forecastLook(foe, forecast(view, hero, foe, option.spell), at === this.target)]);
    });
    return { actors, selected: `choose-${option.digit}` };
  }

  private strike(option: BattleOption): void {
    const { ui, battle } = this;
    this.lastStrikes[battle.turn] = this.chosen;
    ui.send(spell(ui.view(), strikeCommand(this.hero, battle.foes[this.target]!, option.spell)));
  }

  private offerFlight(): void {
    const { ui, hero } = this;
    const refusal = refusalOf(ui.view(), { verb: 'flee', hero });
    if (refusal) ui.say(refusal.error, 'warn');
    else ui.confirm(`Fleeing costs ${fleePrice(ui.view())}. Flee?`, () => ui.send('flee'));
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
    const last = this.lastStrikes[this.battle.turn] ?? 0;
    const mana = this.options[last]?.spell?.mana ?? 0;
    return mana <= this.hero.mana ? last : 0;
  }

  private get target(): number {
    const { foes } = this.battle;
    return isStanding(foes[this.aim]!) ? this.aim : foes.findIndex(isStanding);
  }
}
