// Only what Safari 16.0 has: the browsers are under "browserslist" in package.json.
export default {
  plugins: ['stylelint-no-unsupported-browser-features'],
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  rules: {
    'plugin/no-unsupported-browser-features': [
      true,
      {
        browsers: ['safari 16.0', 'ios_saf 16.0'],
        ignorePartialSupport: true,
        // An iPad has no pointer, handle or scroll bar to style, and loses nothing by ignoring these.
        ignore: [
          'css3-cursors',
          'css3-cursors-newer',
          'css3-cursors-grab',
          'css-resize',
          'css-scrollbar',
          'css-selection',
          // And only a screen that is touched needs this one, which iOS has.
          'css-touch-action',
        ],
      },
    ],
    'function-disallowed-list': ['color-mix', 'light-dark', 'linear'],
    'at-rule-disallowed-list': ['property', 'starting-style', 'scope'],
    'unit-disallowed-list': ['lh', 'rlh'],
    'property-no-unknown': true,
    'block-no-empty': true,
  },
};
