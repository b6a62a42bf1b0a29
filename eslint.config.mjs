import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  globalIgnores(['dist/', 'site/', 'release/', 'test/fixtures/']),
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error' } },
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // Node-side tests and scripts also hold functions that run in the page.
  { files: ['{test,scripts}/**/*.mjs'], languageOptions: { globals: globals.browser } },
  {
    files: ['{src,demo}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Naming a field beside `...rest` is how it is left out.
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Lit calls a template's listeners with the host as `this`.
      '@typescript-eslint/unbound-method': 'off',
      // Hosts may hand in any value, and it is read as text on purpose.
      '@typescript-eslint/no-base-to-string': 'off',
    },
  },
  {
    files: ['src/{view,element,hosts}/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended'], litA11y.configs.recommended],
  },
  {
    files: ['src/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[object.name=Array][property.name=from]',
          'CallExpression[callee.property.name=entries][arguments.length=0]',
          'NewExpression[callee.name=Event]',
        ].map((selector) => ({ selector, message: 'Prototype.js or MooTools replaces this with something else.' })),
      ],
    },
  },
  {
    files: ['src/element/controllers/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'addEventListener',
          allowObjects: ['signal'],
          message: 'Use listen(), which is safe with Zone.js.',
        },
      ],
    },
  },
  {
    files: ['src/view/**/*.ts'],
    ignores: ['src/view/art/**', 'src/view/html.ts'],
    rules: {
      'no-restricted-imports': ['error', { name: 'lit', importNames: ['html'], message: 'Use the one in html.ts.' }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      // Chai asserts with getters, and a wrong `!` fails the test that has it.
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-properties': [
        'error',
        ...['describe', 'it'].map((object) => ({ object, property: 'only', message: 'It would skip the others.' })),
        { property: 'waitForSelector', message: 'It misses changes of text and in shadow roots: use waitFor.' },
      ],
    },
  },
);
