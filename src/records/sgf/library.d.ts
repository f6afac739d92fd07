// The package has no types. Its main module needs `fs`, so the two that do not are imported by their paths.
declare module '@sabaki/sgf/src/tokenize.js' {
  const tokenize: {
    tokenizeIter(text: string): Iterable<{
      type: 'parenthesis' | 'semicolon' | 'prop_ident' | 'c_value_type' | 'invalid';
      value: string;
      row: number;
    }>;
  };
  export default tokenize;
}

declare module '@sabaki/sgf/src/helper.js' {
  const helper: { unescapeString(text: string): string };
  export default helper;
}
