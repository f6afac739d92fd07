/** A built program of this folder. In the bundle, every module that this one may be merged into lies one folder below `dist`. */
export const programNamed = (name: string): URL =>
  new URL(`${import.meta.url.endsWith('.ts') ? '../../../dist' : '..'}/server/games/${name}.js`, import.meta.url);
