/** The address of a Phosphor icon's SVG file, for `Icon`. */
declare module '~icons/*' {
  const url: string;
  export default url;
}

/** The address of a Fluent Emoji picture's SVG file, for `<img>`. */
declare module '~pictures/*' {
  const url: string;
  export default url;
}
