/**
 * Gives the last result again while the arguments stay the same. A scene is told whole at every key, though most of it
 * seldom changes, and a row that is the very same object need not even be compared.
 */
export function keepLast<Args extends unknown[], Result>(make: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, at) => arg === args[at])) last = { args, result: make(...args) };
    return last.result;
  };
}
