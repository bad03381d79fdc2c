import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/", "gallery/"] },
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2020, globals: globals.browser }, rules: { eqeqeq: "error" } },
  // For a television's old browser.
  { files: ["**/*.es5.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
