/** An absolute path command: M, L, Q, C or Z, with its points. */
export type Command = readonly [letter: string, points: readonly Pair[]];
export type Pair = readonly [x: number, y: number];

export const pairsOf = (values: readonly number[]): Pair[] =>
  values.flatMap((value, index) => (index % 2 === 0 ? [[value, values[index + 1] ?? 0] as const] : []));

/** Path data in its shortest relative form, from the origin, rounded to `1 / steps` of a unit. */
export function compact(commands: readonly Command[], steps: number): string {
  let data = '';
  let previous = '';
  let pen: Pair = [0, 0];
  let start = pen;
  let implied: Pair | undefined;
  for (const [index, [letter, points]] of commands.entries()) {
    // Rounding comes before subtraction, so that errors do not add up along the path.
    const rounded = points.map(([x, y]): Pair => [Math.round(x * steps), Math.round(y * steps)]);
    let values = rounded.flatMap(([x, y]) => [x - pen[0], y - pen[1]]);
    let name = letter.toLowerCase();
    const closes = name === 'l' && commands[index + 1]?.[0] === 'Z' && String(rounded[0]) === String(start);
    if (closes) continue;
    if (name !== 'm' && name !== 'z' && values.every((value) => value === 0)) continue;
    // Most curves run on smoothly from the last, and then the first control point can be left out.
    const [first] = rounded;
    let control = rounded.at(-2);
    if (
      control &&
      first &&
      implied &&
      Math.hypot(first[0] - implied[0], first[1] - implied[1]) <= (name === 'q' ? 1 : 1.5)
    ) {
      if (name === 'q') control = implied;
      [name, values] = [name === 'q' ? 't' : 's', values.slice(2)];
    }
    // A curve with a straight start is common in the sprite, and `s` implies one after anything but a curve.
    if (name === 'c' && !implied && values[0] === 0 && values[1] === 0) [name, values] = ['s', values.slice(2)];
    if (name === 'l' && values[1] === 0) [name, values] = ['h', values.slice(0, 1)];
    else if (name === 'l' && values[0] === 0) [name, values] = ['v', values.slice(1)];
    if (name !== previous || name === 'm') data += name;
    for (const value of values) {
      const text = String(value / steps).replace(/^(-?)0\./, '$1.');
      const delimited = /[a-z]$/.test(data) || text.startsWith('-') || (text.startsWith('.') && /\.\d+$/.test(data));
      data += delimited ? text : ` ${text}`;
    }
    previous = name;
    pen = rounded.at(-1) ?? start;
    implied = control && [2 * pen[0] - control[0], 2 * pen[1] - control[1]];
    if (name === 'm') start = pen;
  }
  return data;
}
