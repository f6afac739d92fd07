import { isCompulsory } from '../../game/explain/captures.ts';
import { type ExplainContext, kindsWhere, type MechanismWords } from '../../game/explain/context.ts';
import { a, series, truthy } from '../../game/explain/english.ts';

/** Whether one of the game's options brings in huffing. */
const offersHuffing = ({ file }: ExplainContext): boolean =>
  (file.get('options')?.entries() ?? []).some(([, option]) =>
    (option.get('values')?.entries() ?? []).some(
      ([, value]) =>
        (value.get('rules')?.value as { turn?: { otherwise?: string } } | undefined)?.turn?.otherwise === 'huffed',
    ),
  );

function penalty(context: ExplainContext, onPaper: boolean): string | false {
  const { turn, rules, capturesByLanding } = context;
  // A screen refuses the wrong move. On paper nothing does, so the game's own penalty takes its place.
  if (turn.otherwise !== 'huffed' && !(onPaper && turn.must && offersHuffing(context))) return false;
  const miss = `miss a ${capturesByLanding ? 'capture' : 'jump'}`;
  const offences = truthy(
    turn.must && (turn.must === 'capture the most' ? 'capture fewer pieces than you could' : miss),
    rules.some((rule) => isCompulsory(context, rule)) && 'stop a chain of captures early',
  );
  const royals = kindsWhere(context, ({ royal }) => royal);
  const spared = royals.length > 0 ? ` (but never ${a(series(royals, 'or'))})` : '';
  return (
    offences.length > 0 &&
    `Penalty: if you ${series(offences, 'or')}, your opponent may remove one piece that failed to capture${spared}, and then move as usual. This is called huffing.`
  );
}

export const words: MechanismWords = { penalty, exposesRoyals: ({ turn }) => turn.otherwise === 'huffed' };
