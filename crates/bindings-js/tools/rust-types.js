// Reads the structs and enums that derive `Serialize` from Rust source, and writes the TypeScript
// types of their JSON with its keys in camelCase. It reads the source, so that the libraries need no
// derive for it. What it does not understand is an error.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ notes: string, text: string }} Part Code, and the comments and attributes before it. */
/** @typedef {{ notes: string, kind: string, body: string }} Item */

const NOTES = String.raw`(?:\s*(?:\/\/.*|\$?\(?#\[.*\](?:\)\*)?$))*`;
const ITEM = new RegExp(
  String.raw`^(${NOTES})\n( *)(?:pub\S* )?(struct|enum) (\w+)(?:<[\w: ]+>)? ?(?:\{\n([^]*?)^\2\}|(\(.*\));)`,
  "gm",
);

/** @param {string} name */
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
/** @param {string} name */
const snake = (name) => name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
/** @param {string} notes */
const renamed = (notes) => /serde\(rename = "(\w+)"/.exec(notes)?.[1];

/**
 * Splits at the commas that are outside brackets and comments.
 * @param {string} list
 * @returns {Part[]}
 */
function split(list) {
  const parts = [""];
  let depth = 0;
  for (const [token] of list.matchAll(/\/\/.*|[^]/g)) {
    depth += Number("<([{".includes(token)) - Number(">)]}".includes(token));
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  const leading = new RegExp(NOTES, "my");
  return parts
    .filter((part) => part.trim())
    .map((part) => {
      leading.lastIndex = 0;
      const notes = leading.exec(part)?.[0] ?? "";
      return {
        notes,
        text: part
          .slice(notes.length)
          .replace(/#\[\w+\]|pub(\(\w+\))? /g, "")
          .trim(),
      };
    });
}

/**
 * The first paragraph of the documentation, without Rust's links.
 * @param {string} notes
 */
function comment(notes) {
  const lines = [...notes.matchAll(/\/\/\/ ?(.*)/g)].map((line) => line[1]);
  const paragraph = lines.join("\n").split("\n\n")[0].replaceAll("\n", " ");
  const text = paragraph.replace(/\[([^\]]+)\](\([^)]*\))?/g, "$1").replaceAll("`None`", "`null`");
  return text && `/** ${text} */\n`;
}

/**
 * @param {string[]} sources Files and folders.
 * @returns {Map<string, Item[]>}
 */
function readItems(sources) {
  const items = new Map();
  const within = (/** @type {string} */ folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));
  const files = sources.flatMap((path) => (statSync(path).isDirectory() ? within(path) : [path]));
  for (const file of files.filter((file) => file.endsWith(".rs"))) {
    for (const [, notes, , kind, own, braced, tuple] of readFileSync(file, "utf8").matchAll(ITEM)) {
      if (!/derive\([^)]*\bSerialize/.test(notes)) continue;
      const name = renamed(notes) ?? own;
      items.set(name, [...(items.get(name) ?? []), { notes, kind, body: tuple ?? `{${braced}}` }]);
    }
  }
  return items;
}

/**
 * Declares `roots`, and all the types that they name.
 * @param {string[]} sources
 * @param {Record<string, string>} byHand The types whose `Serialize` is not derived.
 * @param {Record<string, string>} plainer The Rust type to write in place of each of these.
 * @param {string[]} roots
 */
export function declareTypes(sources, byHand, plainer, roots) {
  const [items, needed] = [readItems(sources), new Set(roots)];

  /** @type {(rust: string) => string} */
  function type(rust) {
    const [, name, inner] = /^(?:&'static |\w+::)*(\w+)(?:<(.*)>)?$/s.exec(rust) ?? [];
    if (rust.startsWith("{")) return `{\n${split(rust.slice(1, -1)).map(field).join("")}}`;
    if (rust.startsWith("[")) return `Array<${type(rust.slice(1, rust.lastIndexOf(";")))}>`;
    if (rust.startsWith("(")) {
      const members = split(rust.slice(1, -1)).map(({ text }) => type(text));
      return members.length === 1 ? members[0] : `[${members.join(", ")}]`;
    }
    if (name === undefined) throw new Error(`cannot read the type ${rust}`);
    if (name === "Vec") return `Array<${type(inner)}>`;
    if (name === "Option") return `${type(inner)} | null`;
    if (name === "bool") return "boolean";
    if (/^[iu](\d+|size)$/.test(name)) return "number";
    if (["String", "str", "char"].includes(name)) return "string";
    if (name in plainer) return type(plainer[name]);
    needed.add(name);
    return name;
  }

  /** @param {Part} part */
  function field({ notes, text }) {
    const [, name, rust] = /^(\w+): (.*)$/s.exec(text) ?? [];
    if (name === undefined || /serde\((?!rename)/.test(notes)) {
      throw new Error(`cannot read the field ${text}`);
    }
    return `${comment(notes)}${camel(renamed(notes) ?? name)}: ${type(rust)};\n`;
  }

  /** @param {Part} part */
  function variant({ notes, text }) {
    const [, name, data] = /^(\w+) ?(.*)$/s.exec(text) ?? [];
    if (!data) return `"${snake(name)}"`;
    return `{\n${comment(notes)}${camel(snake(name))}: ${type(data)};\n}`;
  }

  /** @param {string} name */
  function declare(name) {
    if (name in byHand) return `export type ${name} = ${byHand[name]};`;
    const found = items.get(name) ?? [];
    if (found.length !== 1) throw new Error(`${found.length} Rust types are called ${name}`);
    const [{ notes, kind, body }] = found;
    if (
      /transparent|tag\b|untagged/.test(notes.replace(/\/\/.*/g, "")) ||
      (kind === "enum" && !notes.includes('"snake_case"'))
    ) {
      throw new Error(`cannot read the attributes of ${name}`);
    }
    const written =
      kind === "enum" ? split(body.slice(1, -1)).map(variant).join(" | ") : type(body);
    return `${comment(notes)}export type ${name} = ${written};`;
  }

  // The set grows as it is walked.
  const declarations = [];
  for (const name of needed) declarations.push(declare(name));
  return declarations.join("\n\n");
}
