/** The address says what the page shows, so a reload, a link and the Back button all work. */

export type Route = "new" | { game: string } | { table: string };

function hashOf(route: Route): string {
  return `#${route === "new" ? route : new URLSearchParams(route)}`;
}

export function currentRoute(): Route | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, table] = [fields.get("game"), fields.get("table")];
  if (table) return { table };
  if (game !== null) return { game };
  return fields.has("new") ? "new" : null;
}

export function addressOf(route: Route): string {
  return new URL(hashOf(route), location.href).href;
}

export function go(route: Route): void {
  location.hash = hashOf(route);
}

/** Changes the address, but not what is shown. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", hashOf(route));
}
