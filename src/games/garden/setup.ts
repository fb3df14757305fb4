import { UsageFault } from '../../engine/faults.ts';
import { readToggle, readWhole, type Setup, type Values, type SetupContext } from '../../engine/setup.ts';
import { LEVELS, MOST_LIVES } from './content/levels.ts';
import type { Options } from './rules/view.ts';

const furthest = ({ reached }: SetupContext): number => Math.max(1, reached);

function resolve(values: Values, context: SetupContext): Options {
  const level = readWhole(values, 'level', 1, LEVELS.length) ?? 1;
  if (level > furthest(context)) {
    throw new UsageFault(
      `level ${level} is not open yet: the furthest you have reached is ${furthest(context)}.`,
      'level',
    );
  }
  const lives = readWhole(values, 'lives', 1, MOST_LIVES) ?? null;
  return { level, lives, autoCollect: readToggle(values, 'auto-collect') ?? false };
}

function args({ level, lives, autoCollect }: Options): string[] {
  return [
    ...(level > 1 ? ['--level', `${level}`] : []),
    ...(lives === null ? [] : ['--lives', `${lives}`]),
    ...(autoCollect ? ['--auto-collect'] : []),
  ];
}

export const setup: Setup<Options> = {
  fields: [
    {
      id: 'level',
      label: 'Level',
      kind: 'choice',
      argument: 'n',
      help: `Start at any level that you have reached, of the ${LEVELS.length}.`,
      choices: (_, context) =>
        LEVELS.slice(0, furthest(context)).map(({ name }, at) => ({ value: `${at + 1}`, detail: name })),
    },
    {
      id: 'lives',
      label: 'Lives',
      kind: 'number',
      help: 'End the run at this many failures. Left out, there is no limit.',
      gloss: (value) => (value ? 'failures end the run' : 'no limit on failures'),
    },
    {
      id: 'auto-collect',
      label: 'Auto-collect',
      kind: 'toggle',
      help: 'Sun collects itself.',
      gloss: (value) => (value === 'true' ? 'sun collects itself' : 'you pick the sun up'),
    },
  ],
  examples: [
    ['', 'all eight levels, with as many tries as it takes'],
    ['--level 4 --auto-collect', 'go on from a level you have reached, with no sun to pick up'],
    ['--lives 1 --daily', "today's garden, with no second chances"],
  ],
  resolve: (values, context) => ({ options: resolve(values, context) }),
  values: ({ level, lives, autoCollect }) => ({
    level: `${level}`,
    lives: lives === null ? undefined : `${lives}`,
    'auto-collect': `${autoCollect}`,
  }),
  args,
  label: (options) => args(options).join(' ').replaceAll('--', '') || 'standard',
  simulated: { lives: '3' },
};
