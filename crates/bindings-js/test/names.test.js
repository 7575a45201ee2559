// names.txt has every public name. A released one stays for ever, and a new one is added by choice.

import { deepEqual } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import ts from "typescript";

const path = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const read = (file) => readFileSync(path(file), "utf8");
const entryPoints = Object.entries(JSON.parse(read("package.json")).exports)
  .filter(([, file]) => file.endsWith(".js"))
  .map(([name, file]) => [name, path(file.replace(/js$/, "d.ts"))]);
const program = ts.createProgram(
  entryPoints.map(([, file]) => file),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);
const checker = program.getTypeChecker();

/** The fields, methods and variants of a type, without those of JavaScript itself. */
function members(type) {
  if (type.isUnion()) return type.types.flatMap(members);
  if (type.isStringLiteral()) return [JSON.stringify(type.value)];
  const isOwn = ({ name, declarations = [] }) =>
    /^[a-z]/i.test(name) &&
    declarations.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile()));
  return type
    .getProperties()
    .filter(isOwn)
    .map(({ name }) => name);
}

function line(entryPoint, exported) {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const types = [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)];
  return [entryPoint, `${exported.name}:`, ...[...new Set(types.flatMap(members))].sort()].join(
    " ",
  );
}

test("the public names are those that are listed", () => {
  const found = entryPoints.flatMap(([name, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    return checker.getExportsOfModule(module).map((exported) => line(name, exported));
  });
  deepEqual(found.sort(), read("test/names.txt").trim().split("\n"));
});
