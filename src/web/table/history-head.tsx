import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { memo } from '../../draw/memo.ts';
import { dateInWords } from '../play/dates.ts';
import { conditionsOf } from '../play/terms.ts';
import { say } from '../tuning.ts';
import { joined } from '../words.ts';
import type { TableProps } from './store.ts';

const conditionsIn = memo(conditionsOf);

/** PGN writes `?` for what is not known, and `-` for what does not apply. */
const known = (tag = ''): string => (/^[\s?-]*$/.test(tag) ? '' : tag);

/** What a game's history opens with: when and where it was played, its rules, and the forces. */
export function HistoryHead({ store }: TableProps): JSX.Element {
  const tags = store.session.tags?.value ?? {};
  const { rules, forces } = conditionsIn(store.game.value);
  // Forces take many lines, so they begin folded unless the list stands beside a tall board.
  const [isOpen, setOpen] = useState(() => matchMedia('(min-aspect-ratio: 6 / 5) and (height >= 40rem)').matches);
  const round = known(tags.Round);
  const occasion = joined(known(tags.Event), known(tags.Site), round && say('round', { round }), dateInWords(tags));
  const conditions = (
    <>
      {occasion && <p>{occasion}</p>}
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {forces.map(([label, pieces]) => (
        <p key={label}>
          <b>{label}:</b> {pieces}
        </p>
      ))}
    </>
  );
  if (forces.length === 0) return <div class="terms">{conditions}</div>;
  return (
    <details class="terms" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say('conditions')}</summary>
      {conditions}
    </details>
  );
}
