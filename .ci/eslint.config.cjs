const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    rules: {
      "eqeqeq": "error",
      "no-shadow": "error",
      "no-undef": "off", // tsc checks that, and knows the browser's globals.
      "no-var": "error",
      "prefer-const": "error",
      // The page joins its modules by leaving out the lines that start with `import`.
      "object-curly-newline": ["error", { ImportDeclaration: "never" }],
    },
  },
];
