// Run from sim/, so that it covers the emulator too.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/site/*.js', 'web/install/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['emulator/*.mjs'], languageOptions: { globals: globals.node } },
];
