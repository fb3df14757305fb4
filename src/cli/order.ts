import { Command, Option } from 'commander';

const optionsUnder = (command: Command): Option[] => [...command.options, ...command.commands.flatMap(optionsUnder)];

/** A parser that knows the flags of every command, and so which words are their values. */
function scoutFor(program: Command): Command {
  const scout = new Command().copyInheritedSettings(program);
  const byName = new Map(program.commands.flatMap(optionsUnder).map(({ long, flags }) => [long, flags]));
  for (const flags of byName.values()) scout.addOption(new Option(flags));
  return scout;
}

/** A flag may come before its command, and `dungeon 5 6 true 3 50 4` is the traditional way to start. */
export function inUsualOrder(program: Command, args: string[]): string[] {
  if (args.length === 0) return args;
  const { operands } = scoutFor(program).passThroughOptions().parseOptions(args);
  const [first] = operands;
  if (first === undefined) return args;
  // After `--`, the flags would be taken for arguments.
  const end = operands.includes('--') ? operands.indexOf('--') : operands.length;
  if (!/^-?\d/.test(first)) return operands.toSpliced(end, 0, ...args.slice(0, -operands.length));

  const scout = scoutFor(program).enablePositionalOptions(false);
  scout.parseOptions(args);
  return ['play', ...args, ...(scout.opts().json ? [] : ['--text', '--classic'])];
}
