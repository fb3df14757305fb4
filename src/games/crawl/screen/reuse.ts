type Plain = string | number | boolean | null | undefined;

/**
 * Gives the last result again while the arguments are the same. Few of a panel's rows change in a step, and the same
 * row is quick both to give and to find unchanged.
 */
export function reused<Args extends Plain[], Result>(make: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    for (let index = 0; last && index < args.length; index++) if (args[index] !== last.args[index]) last = undefined;
    last ??= { args, result: make(...args) };
    return last.result;
  };
}
