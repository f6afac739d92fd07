import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A game's start, beside a row. A game that has been removed has no picture, though its matches go on. */
export function Thumbnail({ game }: { readonly game: string }): JSX.Element {
  const [missing, setMissing] = useState<string>();
  const style = { visibility: missing === game ? 'hidden' : undefined };
  return <img src={`/${game}/start.svg`} alt="" loading="lazy" style={style} onError={() => setMissing(game)} />;
}
