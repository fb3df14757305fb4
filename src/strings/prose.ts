export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b and c" */
export function listed(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? (items[0] ?? '') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function article(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "2:05" */
export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

// Control codes, halves of surrogate pairs, and the marks that break or reorder a line.
const UNPRINTABLE = /[^ -~\xa0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\u{10ffff}]/gu;

/** Text from a player or a file, made safe to send to a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}

/** Somebody's input, quoted back in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 37)}...` : text)}"`;
}
