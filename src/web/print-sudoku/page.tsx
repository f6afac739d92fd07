import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { buttonCssVariables } from '../board/css-variables.ts';
import { download, downloadFrom } from '../page/download.ts';
import { FormError } from '../page/message.tsx';
import { SiteHeader } from '../page/site-header.tsx';
import { PrintPreview } from '../print/preview.tsx';
import { tuning } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import { attempt, countOf, fileQuery, pageQuery, type SudokuPrintJob } from './job.ts';
import { usePuzzles } from './puzzles.ts';
import { Settings } from './settings.tsx';
import { WORDS } from './words.ts';
import '../print/print.css';
import './print-sudoku.css';

export function SudokuPrintPage(props: { readonly job: SudokuPrintJob }): JSX.Element {
  const [job, setJob] = useState(props.job);
  const [pdf, setPdf] = useState<{ readonly isBusy?: boolean; readonly fault?: string }>({});
  const { puzzles, fault: notMade } = usePuzzles(job);
  const isWhole = puzzles.length === countOf(job);
  const { made, fault } = useMemo(() => (isWhole ? attempt(job, puzzles) : { fault: notMade }), [job, puzzles]);
  useEffect(() => {
    try {
      history.replaceState(null, '', `?${pageQuery(job)}`);
    } catch {
      // A key that is held down in the title can outrun Safari's limit. The next change writes every setting.
    }
  }, [job]);

  function change(changes: Partial<SudokuPrintJob>): void {
    setJob((old) => ({ ...old, ...changes }));
    setPdf(({ isBusy = false }) => ({ isBusy }));
  }

  async function savePdf(): Promise<void> {
    setPdf({ isBusy: true });
    await downloadFrom(`/print/sudoku.pdf?${fileQuery(job, puzzles)}`, 'sudoku.pdf').then(
      () => setPdf({}),
      (error: unknown) => setPdf({ fault: sentenceOf(error) }),
    );
  }

  return (
    <>
      <SiteHeader />
      <main class="print" style={buttonCssVariables(tuning)}>
        <header>
          <h1>{WORDS.heading}</h1>
          <p class="lead">
            {WORDS.lead} <a href="/sudoku">{WORDS.play}</a>
          </p>
        </header>
        <section class="paper print-panel" aria-label={WORDS.settings}>
          <Settings job={job} onChange={change} />
          <div class="print-result">
            <p role="status" aria-busy={!made && !fault}>
              {made
                ? WORDS.summary(puzzles.length, made.sheets.length, made.cell)
                : !fault && WORDS.making(puzzles.length, job.count)}
            </p>
            <FormError text={fault ?? pdf.fault} />
            <button type="button" class="button primary" disabled={!made || pdf.isBusy} onClick={savePdf}>
              {WORDS.download('pdf')}
            </button>
            <button
              type="button"
              class="button"
              disabled={!made}
              onClick={() => made && download('sudoku.svg', 'image/svg+xml', made.toSvg())}
            >
              {WORDS.download('svg')}
            </button>
          </div>
        </section>
        <PrintPreview made={made} />
      </main>
    </>
  );
}
