import { isCompulsory } from './captures.ts';
import { type ExplainContext, kindsWhere } from './context.ts';
import { a, series, truthy } from './english.ts';
import { hasFirstMove } from './pieces.ts';

/** Whether one of the game's options brings in huffing. */
const offersHuffing = ({ file }: ExplainContext): boolean =>
  (file.get('options')?.entries() ?? []).some(([, option]) =>
    (option.get('values')?.entries() ?? []).some(
      ([, value]) =>
        (value.get('rules')?.value as { turn?: { otherwise?: string } } | undefined)?.turn?.otherwise === 'huffed',
    ),
  );

function compulsionOf(context: ExplainContext, onPaper: boolean): string[] {
  const { turn, rules, capturesByLanding } = context;
  if (turn.otherwise === 'forgiven') return [];
  const most = turn.must === 'capture the most';
  const offences = truthy(
    turn.must && (most ? 'capture fewer pieces than you could' : `miss a ${capturesByLanding ? 'capture' : 'jump'}`),
    rules.some((rule) => isCompulsory(context, rule)) && 'stop a chain of captures early',
  );
  const royals = kindsWhere(context, ({ royal }) => royal);
  const spared = royals.length > 0 ? ` (but never ${a(series(royals, 'or'))})` : '';
  // A screen refuses the wrong move. On paper nothing does, so the game's own penalty takes its place.
  const huffed = turn.otherwise === 'huffed' || (onPaper && turn.must && offersHuffing(context));
  return truthy(
    turn.must &&
      `If you can capture, you must. ${most ? 'Where there is a choice, you must take as many pieces as possible' : 'You may choose which capture to make'}.`,
    huffed &&
      offences.length > 0 &&
      `Penalty: if you ${series(offences, 'or')}, your opponent may remove one piece that failed to capture${spared}, and then move as usual. This is called huffing.`,
  );
}

const canDrop = (context: ExplainContext): boolean => kindsWhere(context, ({ drops }) => drops).length > 0;

/** `first` is the side that begins. */
export function turnOf(context: ExplainContext, first: string, onPaper: boolean): string[] {
  const { turn, endings } = context;
  const royals = kindsWhere(context, ({ royal }) => royal);
  const choices = truthy('move one of your pieces', canDrop(context) && 'drop one from your hand', turn.pass && 'pass');
  const bars = truthy(royals.length > 0 && 'are in check', turn.must && turn.otherwise === 'illegal' && 'can capture');
  return truthy(
    `The players take turns, starting with ${first}.`,
    `On your turn, ${turn.pass ? '' : 'you must '}${choices.length > 2 ? series(choices, 'or') : choices.join(', or ')}.`,
    ...compulsionOf(context, onPaper),
    royals.length > 0 &&
      `You are in check when an enemy piece could capture your ${series(royals, 'or')}. You may never make a move that puts or leaves you in check.`,
    turn.pass && bars.length > 0 && `You may not pass when you ${series(bars, 'or')}.`,
    turn.pass &&
      !endings.some(({ condition }) => condition.type === 'no moves') &&
      'If you cannot move, you must pass.',
  );
}

export function dropsOf(context: ExplainContext): string[] {
  const { hands, noun, pieces } = context;
  if (!canDrop(context)) return [];
  const all = pieces.flat();
  const castles = all.flatMap(({ castlings }) => castlings.map(({ partner }) => partner));
  return truthy(
    `To drop a piece, take it from your hand and put it on an empty ${noun}.`,
    hands &&
      all.some(({ promotion }) => promotion) &&
      `A promoted piece ${hands.promotedRevert ? 'goes back to what it was' : 'stays promoted'} when it is captured.`,
    pieces.some((own) => own.some((piece, kind) => piece.drops && (hasFirstMove(piece) || castles.includes(kind)))) &&
      'A dropped piece counts as having moved.',
  );
}
