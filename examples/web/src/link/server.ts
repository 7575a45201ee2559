/** What the page asks of its server over HTTP. */
import type { Kind } from "../games/kit";
import type { Setup } from "./protocol";

export async function hasServer(): Promise<boolean> {
  try {
    const { protocol } = (await (await fetch("tables")).json()) as { protocol: unknown };
    return protocol === 1;
  } catch {
    return false;
  }
}

/** Gives the new table's name. */
export async function makeTable(kind: Kind, setup: Setup): Promise<string> {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({ kind, ...setup });
  const response = await fetch("tables", { method: "POST", headers, body });
  const { table, error } = (await response.json()) as { table?: string; error?: string };
  if (!table) throw new Error(error);
  return table;
}
