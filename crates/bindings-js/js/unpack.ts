const FIRST_SHIFT = "}".charCodeAt(0);

/**
 * The bytes of a module that `tools/embed.js` wrote. `alphabet` has each byte's word, in order.
 * A word is one character, or `}` or `~` and then one.
 */
export function unpack(code: string, alphabet: string): Uint8Array<ArrayBuffer> {
  const [values, bytes] = [new Uint8Array(1 << 14), new Uint8Array(code.length)];
  const number = (word: string) => [...word].reduce((sum, c) => (sum << 7) | c.charCodeAt(0), 0);
  alphabet.match(/[}~]?./g)?.forEach((word, byte) => (values[number(word)] = byte));
  let length = 0;
  for (let at = 0; at < code.length; at++) {
    const first = code.charCodeAt(at);
    const word = first < FIRST_SHIFT ? first : (first << 7) | code.charCodeAt(++at);
    bytes[length++] = values[word] as number;
  }
  return bytes.subarray(0, length);
}
