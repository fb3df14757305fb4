import js from '@eslint/js';
import ts from 'typescript-eslint';

const impure = (name) => ({ name, message: 'Rules use no clock and no I/O: a seed must reproduce a game.' });

export default ts.config(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.js', '**/*.cjs', '**/*.mjs'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['bin/*.js', '**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly', setTimeout: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/{games,caves,engine,grid,strings}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'process', 'performance', 'console', 'setTimeout', 'setInterval', 'fetch', 'crypto'].map(impure),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll the dice instead.' }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        ...['', 'ArrayExpression > '].map((within) => ({
          selector: `CallExpression[callee.name='expect'] > ${within}BinaryExpression[operator=/^([<>]=?|[!=]==)$/]`,
          message: 'A failure would show only "false". Use a matcher that prints the values.',
        })),
      ],
    },
  },
);
