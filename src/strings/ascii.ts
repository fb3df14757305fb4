/** Each ASCII character, then the ones it stands in for. */
const STAND_INS = [
  '-─━═╌┄–—−',
  '|│┃║╎┆▌▐',
  '+╭╮╯╰┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛╋†‡',
  '#█▇▓■▪▒▀▄',
  '.░·∙…☆',
  '*♦◆◇•●★☼✶♥',
  'o○◦°□',
  '^▲↑▴♠',
  'v▼↓▾',
  '>▶►→»▸›',
  '<◀◄←«◂‹',
  '~≈∿',
  'x×',
  '&♣',
  '=≡',
  '/╱',
  '\\╲',
  'X╳',
  '"“”',
  "'‘’",
];

let table: Map<string, string> | undefined;

/** One ASCII character for any other: a look-alike, the letter without its accent, or a question mark. */
export function asciiFor(character: string): string {
  if (character < '\x7f') return character;
  table ??= new Map(STAND_INS.flatMap((group) => [...group.slice(1)].map((one) => [one, group[0]!])));
  const bare = character.normalize('NFD')[0]!;
  return table.get(character) ?? (bare < '\x7f' ? bare : '?');
}

export function toAscii(text: string): string {
  return text.normalize().replace(/[^ -~]/gu, asciiFor);
}
