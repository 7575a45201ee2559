// A module as a string in its script, so that no bundler needs a plugin and nothing is awaited.

/** The ASCII characters that need no escape in any string or page, less the two shifts. */
const DIGITS = Array.from({ length: 93 }, (_, index) => String.fromCharCode(0x20 + index)).filter(
  (digit) => !"\"'`\\$<".includes(digit),
);

const WORDS = ["", "}", "~"].flatMap((shift) => DIGITS.map((digit) => shift + digit));

/**
 * Code that declares `name` as the compiled module of these bytes. The commonest bytes get one
 * character and the others two, which compresses far better than Base64 does.
 * @param {string} name
 * @param {Buffer} bytes
 */
export function embed(name, bytes) {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  /** @type {string[]} */
  const alphabet = [];
  const byFrequency = [...counts.keys()].sort((one, other) => counts[other] - counts[one]);
  byFrequency.forEach((byte, rank) => (alphabet[byte] = WORDS[rank]));
  const code = Array.from(bytes, (byte) => alphabet[byte]).join("");
  return `import { unpack } from "../unpack.js";
const ${name} = new WebAssembly.Module(unpack("${code}", "${alphabet.join("")}"));`;
}
