/** `#rrggbb` in small letters, for text in that form or as `#rgb`. Any other text is no colour. */
export function hexColour(text: string): string | undefined {
  const colour = text.toLowerCase().replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  return /^#[\da-f]{6}$/.test(colour) ? colour : undefined;
}
