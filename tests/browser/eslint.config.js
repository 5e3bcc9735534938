import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  {
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression], AssignmentExpression[left.type=ArrayPattern][right.type=ArrayExpression])',
          message: 'Write one assignment a line.',
        },
      ],
    },
  },
  { files: ['templates/**'], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and pass functions to the browser.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
