import type { JSX } from 'preact';
import { memo } from '../../draw/memo.ts';
import { dateInWords } from '../play/dates.ts';
import { conditionsOf } from '../play/terms.ts';
import { say } from '../tuning.ts';
import { joined } from '../words.ts';
import type { AtTable } from './store.ts';

const conditionsIn = memo(conditionsOf);

/** PGN writes `?` for what is not known, and `-` for what does not apply. */
const known = (tag = ''): string => (/^[\s?-]*$/.test(tag) ? '' : tag);

/** What a game's history opens with: when and where it was played, its rules, and the forces. */
export function HistoryHead({ store }: AtTable): JSX.Element {
  const tags = store.session.tags?.value ?? {};
  const { rules, forces } = conditionsIn(store.game.value);
  const round = known(tags.Round);
  const occasion = joined(known(tags.Event), known(tags.Site), round && say('round', { round }), dateInWords(tags));
  return (
    <div class="terms">
      {occasion && <p>{occasion}</p>}
      {rules.length > 0 && <p>{joined(...rules)}</p>}
      {forces.map(([label, pieces]) => (
        <p key={label}>
          <b>{label}:</b> {pieces}
        </p>
      ))}
    </div>
  );
}
