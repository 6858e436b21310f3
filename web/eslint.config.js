import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import esx from 'eslint-plugin-es-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'playwright-report', 'src/protocol.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // Safari 16.0. Newer built-ins are kept out by `lib` in tsconfig.json, newer syntax is compiled down.
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    plugins: { compat, 'es-x': esx },
    rules: {
      'compat/compat': 'error',
      'es-x/no-regexp-lookbehind-assertions': 'error',
      'es-x/no-regexp-v-flag': 'error',
      'es-x/no-regexp-modifiers': 'error',
    },
  },
  {
    // The content security policy refuses style attributes; `style:` directives go through the CSSOM.
    files: ['**/*.svelte'],
    rules: { 'svelte/prefer-style-directive': 'error' },
  },
  // State here is replaced, never changed in place, so plain Map, Set and URL are right.
  { rules: { 'svelte/prefer-svelte-reactivity': 'off' } },
);
