/** The keys of a US keyboard, then what the same keys type on other layouts. A space is a key with no letter. */
const LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.<>";
const LAYOUTS = [
  // Russian, and the letters that differ in Ukrainian and Belarusian.
  'йцукенгшщзхъфывапролджэячсмитьбюБЮ',
  '        ў  ї і        є',
  // Greek.
  ' ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ',
];

/** The key in the same place on a US keyboard, for a letter of another alphabet. */
export function latinFor(text: string): string | undefined {
  for (const letter of [text, text.toLowerCase()]) {
    const place = LAYOUTS.map((layout) => layout.indexOf(letter)).find((index) => index >= 0);
    if (place !== undefined) return LATIN[place];
  }
  return undefined;
}
