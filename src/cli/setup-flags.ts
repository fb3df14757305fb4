// The flags that set a game up: its own settings, and the seed.
import { Option, type Command } from 'commander';
import { UsageFault } from '../engine/faults.ts';
import type { Game } from '../engine/game.ts';
import type { Values } from '../engine/setup.ts';
import { dailySeed } from '../host/days.ts';
import { checkText, freshSeed } from '../host/invocation.ts';
import { printable } from '../strings/prose.ts';

/** Gives a command a game's own arguments and flags. */
export function withSettings(command: Command, { setup }: Game): Command {
  if (setup.positional) command.argument('[settings...]').usage(`${setup.positional.usage} [options]`);
  for (const { id, kind, argument, help } of setup.fields) {
    command.option(kind === 'toggle' ? `--${id}` : `--${id} <${argument ?? (kind === 'number' ? 'n' : id)}>`, help);
  }
  return command;
}

export function withSeed(command: Command): Command {
  return command
    .option('--seed <text>', 'the same seed and settings give the same game')
    .option('--daily', "today's seed, the same for everyone (by UTC)");
}

/** The settings as typed. One given both by place and by flag must agree with itself. */
export function valuesFrom(command: Command, { setup }: Game): Values {
  const values: Record<string, string | undefined> = { ...setup.positional?.read(command.args) };
  for (const { id } of setup.fields) {
    const flag: unknown = command.getOptionValue(new Option(`--${id}`).attributeName());
    if (flag === undefined) continue;
    const placed = values[id];
    if (placed !== undefined && placed.toLowerCase() !== String(flag)) {
      throw new UsageFault(`${id} is given twice, as ${printable(placed)} and by --${id}. Keep one.`, id);
    }
    values[id] = String(flag);
  }
  return values;
}

export function seedFrom({ seed, daily }: { seed?: string; daily?: boolean }): string {
  if (daily && seed !== undefined) throw new UsageFault('Choose --seed or --daily, not both.');
  return daily ? dailySeed() : checkText('seed', seed ?? freshSeed());
}
