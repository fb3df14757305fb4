// The dullest ways to play that might win. Each is the bot with one part of the game left out or overdone.
import type { Advice, Bot } from '../../../../src/engine/game.ts';
import { pressOn } from '../../../../src/games/legends/bot/tactics.ts';
import { legends } from '../../../../src/games/legends/index.ts';
import { spell } from '../../../../src/games/legends/rules/commands.ts';
import { bestLevel } from '../../../../src/games/legends/rules/queries/heroes.ts';
import { routeTo } from '../../../../src/games/legends/rules/queries/land.ts';
import type { Battle, Tile, View } from '../../../../src/games/legends/rules/view.ts';

/** The level to which the grinder stays in the first land. */
const GROUND_LEVEL = 18;

const expert = (view: View): Advice => legends.bot().advise(view, undefined);

/** The bot, overruled wherever `instead` gives a command. */
function overruled(instead: (view: View, advised: string) => string | false | null | undefined): Bot<View> {
  return {
    advise(view) {
      const { command, why } = expert(view);
      return { command: instead(view, command) || command, why };
    },
  };
}

const inBattle = (command: (view: View, battle: Battle) => string | false | undefined): Bot<View> =>
  overruled((view) => view.battle && command(view, view.battle));

/** The bot, shown a view that lacks something. */
const blind = (shown: (view: View) => View): Bot<View> => ({ advise: (view) => expert(shown(view)) });

const stepTo = (view: View, tile: Tile): string =>
  `move ${routeTo(view, (cell) => cell !== view.at && view.land.tiles[cell] === tile)![0]}`;

const isBoundForChampion = (view: View): boolean => expert(view).why.includes(view.land.legend.name);

export const DULLARDS: Readonly<Record<string, Bot<View>>> = {
  'only attacking': inBattle(() => 'attack'),
  'always the first skill that is ready': inBattle(
    (view) => legends.commands(view).list.find((command) => command.startsWith('skill ')) ?? 'attack',
  ),
  'never guarding or drinking': inBattle((view, battle) => spell(view, pressOn(view, battle).command)),
  'fleeing every ambush': inBattle((_, { site }) => site === 'wilds' && 'flee'),
  'never choosing': blind((view) => ({ ...view, prizes: [], land: { ...view.land, encounters: [] } })),
  'never buying': blind((view) => ({
    ...view,
    land: { ...view.land, markets: view.land.markets.map((market) => ({ ...market, stocked: 0 })) },
  })),
  'straight to each champion': overruled((view, advised) => advised.startsWith('move') && stepTo(view, 'champion')),
  [`grinding the first land to level ${GROUND_LEVEL}`]: overruled((view, advised) => {
    const isGrinding = view.land.realm === 0 && bestLevel(view) < GROUND_LEVEL;
    // Of the bot's walks, only that to the champion is overruled: it still rests and shops.
    return isGrinding && advised.startsWith('move') && isBoundForChampion(view) && stepTo(view, 'wilds');
  }),
};
