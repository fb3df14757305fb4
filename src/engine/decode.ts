function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // UTF-16 without a byte order mark shows itself by the zero half of its first, Latin, letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file as editors save it (UTF-8, UTF-16 or Windows-1252, any line ends), as text with plain newlines. */
export function decodeText(bytes: Uint8Array): string {
  return decoded(bytes)
    .replace(/^\ufeff+/, '')
    .replace(/\r*\n|\r/g, '\n');
}
