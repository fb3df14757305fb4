import type { Command } from 'commander';

export function withExamples(command: Command, examples: readonly [string, string][]): Command {
  const lines = examples.map(([args, meaning]) => `  ${`dungeon ${args}`.trim()}\n      ${meaning}`);
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
