import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Printout } from '../../draw/print/sheet.ts';
import { WORDS } from './words.ts';

/** A printout's sheets. While there is none, the last one stays, dimmed, so that the page does not blink. */
export function PrintPreview({ made }: { readonly made: Printout | undefined }): JSX.Element {
  const last = useRef(made);
  last.current = made ?? last.current;
  const { title, sheets = [] } = last.current ?? {};
  return (
    <section class="print-preview" aria-label={WORDS.preview} data-stale={!made}>
      {sheets.map(({ name, svg }) => (
        <figure key={name}>
          <img class="sheet" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={`${title}: ${name}`} />
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </section>
  );
}
