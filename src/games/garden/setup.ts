import { UsageFault } from '../../engine/faults.ts';
import { readToggle, readWhole, type Setup, type Values, type SetupContext } from '../../engine/setup.ts';
import { ENDLESS_LEVEL, LEVELS, MOST_LIVES } from './content/levels.ts';
import type { Options } from './rules/view.ts';

const furthest = ({ reached }: SetupContext): number => Math.max(1, reached);

function checkEndless(level: number, { reached }: SetupContext): void {
  if (reached < ENDLESS_LEVEL) {
    throw new UsageFault(`the endless lawn is not open yet: win level ${LEVELS.length} first.`, 'endless');
  }
  if (level > 1) throw new UsageFault('the endless lawn has no levels: leave level out.', 'level');
}

function resolve(values: Values, context: SetupContext): Options {
  const level = readWhole(values, 'level', 1, LEVELS.length) ?? 1;
  const endless = readToggle(values, 'endless') ?? false;
  if (endless) checkEndless(level, context);
  if (level > furthest(context)) {
    throw new UsageFault(
      `level ${level} is not open yet: the furthest you have reached is ${furthest(context)}.`,
      'level',
    );
  }
  const lives = readWhole(values, 'lives', 1, MOST_LIVES) ?? null;
  // The endless lawn has one life whatever is asked, so that all its runs are ranked together.
  return { level, lives: endless ? null : lives, autoCollect: readToggle(values, 'auto-collect') ?? false, endless };
}

function args({ level, lives, autoCollect, endless }: Options): string[] {
  return [
    ...(endless ? ['--endless'] : []),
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
    {
      id: 'endless',
      label: 'Endless',
      kind: 'toggle',
      help: `Play the endless lawn, with one life. Winning level ${LEVELS.length} opens it.`,
      gloss: (value) => (value === 'true' ? 'waves until the house falls' : `the ${LEVELS.length} levels`),
    },
  ],
  examples: [
    ['', 'all eight levels, with as many tries as it takes'],
    ['--level 4 --auto-collect', 'go on from a level you have reached, with no sun to pick up'],
    ['--lives 1 --daily', "today's garden, with no second chances"],
    ['--endless', 'once you have won: how many waves can you hold?'],
  ],
  resolve: (values, context) => ({ options: resolve(values, context) }),
  values: ({ level, lives, autoCollect, endless }) => ({
    level: `${level}`,
    lives: lives === null ? undefined : `${lives}`,
    'auto-collect': `${autoCollect}`,
    endless: `${endless}`,
  }),
  args,
  label: (options) => args(options).join(' ').replaceAll('--', '') || 'standard',
  simulated: { lives: '3' },
};
