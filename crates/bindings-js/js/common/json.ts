// A quote inside a JSON string has a backslash before it, so these patterns match only keys.
const SNAKE_KEY = /"[a-z]+(?:_[a-z]+)+":/g;
const CAMEL_KEY = /"[a-z]+(?:[A-Z][a-z]*)+":/g;

/** The value of Rust's JSON, with its keys in camelCase. */
export function plain<T>(json: string): T {
  const camel = (key: string) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return JSON.parse(json.replace(SNAKE_KEY, camel)) as T;
}

/** This JSON with its keys as Rust spells them. */
export function withRustKeys(json: string): string {
  return json.replace(CAMEL_KEY, (key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());
}
