import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist", "types"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    // The compiler knows the globals of Node and of browsers.
    rules: { "no-undef": "off" },
  },
);
