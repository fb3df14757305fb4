import type { Overlay, Ui } from '../../../engine/controls.ts';
import type { Actor } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { clipped } from '../../../strings/width.ts';
import { fightOn } from '../bot/walks.ts';
import { ELEMENTS } from '../content/elements.ts';
import { RATES } from '../content/rates.ts';
import { commandOf, refusalOf } from '../rules/commands.ts';
import { forecast } from '../rules/queries/combat.ts';
import { actorOf, isStanding } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import type { Battle, View } from '../rules/view.ts';
import { fleePrice, percent } from '../text/describe.ts';
import { caption } from './cards.ts';
import { optionsOf, type Option } from './choices.ts';
import { numbered, packOffers } from './menus.ts';

const around = (at: number, length: number): number => (at + length) % length;

/** The cursors of a battle: which option is chosen, and at which monster it is aimed. */
export class Combat {
  private readonly ui: Ui<View>;
  readonly battle: Battle;
  private aim = 0;
  /** Undefined until the player chooses, and then the hero's last strike stands in. */
  private choice?: number;
  private readonly habits: number[] = [];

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
    do this.aim = around(this.aim + by, foes.length);
    while (!isStanding(foes[this.aim]!));
  }

  turnChoice(by: number): void {
    this.choice = around(this.chosen + by, this.options.length);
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
    const { ui, battle } = this;
    const view = ui.view();
    const hero = actorOf(view, battle);
    const option = this.options[this.chosen]!;
    if (option.kind === 'strike') {
      const foe = battle.foes[this.target]!;
      this.habits[battle.turn] = this.chosen;
      ui.send(
        commandOf(view, option.spell ? { verb: 'cast', hero, item: option.spell, foe } : { verb: 'attack', hero, foe }),
      );
    } else if (option.kind === 'guard') {
      ui.send('guard');
    } else if (option.kind === 'flee') {
      const refusal = refusalOf(view, { verb: 'flee', hero });
      if (refusal) ui.say(refusal.error, 'warn');
      else ui.confirm(`Fleeing costs ${fleePrice(view)}. Flee?`, () => ui.send('flee'));
    } else {
      const items = packOffers(ui, hero, () => {})[option.kind === 'drink' ? 'potions' : 'gear'];
      if (items.length > 0) ui.choose({ title: `${option.name}: it takes the turn`, items: numbered(items) });
      else ui.say(`${called(view, hero)} has no ${option.kind === 'drink' ? 'potions' : 'gear'}.`, 'warn');
    }
  }

  fightOut(): void {
    const { ui, battle } = this;
    ui.auto(() => fightOn(ui.view(), battle));
  }

  overlay(): Overlay {
    const { battle } = this;
    const view = this.ui.view();
    const hero = actorOf(view, battle);
    const option = this.options[this.chosen]!;
    const banner = `${clipped(called(view, hero), 12)}: ${this.explained(option)}`;
    const actors: Actor[] = [[(battle.foes.length - 1) / 2, 1, caption('banner', 'accent', banner)]];
    battle.foes.forEach((foe, at) => {
      if (option.kind !== 'strike' || !isStanding(foe)) return;
      const { damage, odds } = forecast(view, hero, foe, option.spell);
      const text = `${damage >= foe.health ? 'slays' : `${damage} dmg`} ${percent(odds)}`;
      const isAimed = at === this.target;
      actors.push([
        at,
        0,
        layers(isAimed && 'glow', caption('forecast', isAimed ? 'accent' : 'faint', isAimed ? `▶ ${text} ◀` : text)),
      ]);
    });
    return { actors, selected: `choose-${option.digit}` };
  }

  private explained(option: Option): string {
    const spell = option.kind === 'strike' && option.spell;
    if (spell) return `${clipped(spell.name, 15)}, ${spell.mana} mana, -${ELEMENTS[spell.element].word}`;
    return option.kind === 'guard' ? `Guard, to take ${percent(RATES.guard)} damage` : option.name;
  }

  private get options(): Option[] {
    const view = this.ui.view();
    return optionsOf(view, actorOf(view, this.battle));
  }

  private get chosen(): number {
    const habit = this.habits[this.battle.turn] ?? 0;
    const option = this.options[habit];
    const { mana } = actorOf(this.ui.view(), this.battle);
    return this.choice ?? (option?.kind === 'strike' && (option.spell?.mana ?? 0) <= mana ? habit : 0);
  }

  private get target(): number {
    const { foes } = this.battle;
    return isStanding(foes[this.aim]!) ? this.aim : foes.findIndex(isStanding);
  }
}
