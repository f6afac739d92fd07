import type { MechanismText } from '../../formats/mechanism-text.ts';
import { MoveList } from '../../formats/moves/list.ts';
import { refuse } from '../../formats/moves/refuse.ts';
import { badPosition } from '../../formats/position/rows.ts';
import { list as listOf, quote } from '../../formats/words.ts';
import { PLAYING } from '../../rules/core/state.ts';
import { moveActions, type OtherAction } from '../../rules/play/actions.ts';
import { play } from '../../rules/play/make.ts';
import { pendingAttack } from './rules.ts';

/** The side that text such as `(B)` or `duel:b` names as the winner, or -1. */
function winnerIn({ dialect }: MoveList, text: string): number {
  const [, bracketed, id] = /^\((\p{L})\)$|^duel:(\p{L})$/u.exec(text) ?? [];
  return dialect.sides.findIndex(({ letter }) => letter === (bracketed ?? id)?.toLowerCase());
}

const write = ({ dialect }: MoveList, { side }: OtherAction): string => `(${dialect.sides[side].letter.toUpperCase()})`;

export const text: MechanismText = {
  action: {
    kind: 'duel',
    id: ({ dialect }, { side }) => `duel:${dialect.sides[side].letter}`,
    write,
    couldBeIn: (list, text) => winnerIn(list, text) >= 0,
    split(list, text) {
      const [, attack, result = ''] = (list.core.tables.definition.duel && /^(.+?) ?(\(\p{L}\))$/u.exec(text)) || [];
      return attack ? [attack, result] : undefined;
    },
    read(list, text) {
      const winner = winnerIn(list, text);
      if (!pendingAttack(list.core))
        return winner < 0 ? undefined : refuse('illegal-move', text, 'no duel is waiting for its result');
      const results = listOf(list.others.map((action) => write(list, action)));
      return (
        list.others.find(({ side }) => side === winner) ??
        refuse('illegal-move', text, `the duel's result comes first: ${results}`)
      );
    },
    // A record may name the winner against a piece that fell without a fight.
    isRemark: (list, text, { side, captures }) => captures.length > 0 && winnerIn(list, text) === side,
    whyMalformed: ({ core, dialect }, text) =>
      !core.tables.definition.duel && dialect.sides.some(({ letter }) => text.endsWith(`(${letter.toUpperCase()})`))
        ? 'it names the winner of a duel, and there are no duels under these options'
        : undefined,
  },

  pending: {
    field: 'duel',
    read({ core, dialect }, id) {
      const list = new MoveList(core, dialect, moveActions(core));
      const attack = list.actions.find((action) => list.idOf(action) === id);
      if (attack) play(core, attack.move);
      if (!pendingAttack(core)) badPosition(`${quote(id)} is not an attack that leads to a duel here`);
    },
    /** The attack's id, among the moves that were open before it. */
    write({ core, dialect }) {
      const attack = pendingAttack(core);
      if (!attack) return '';
      core.push();
      core.interrupt(PLAYING, 0);
      const list = new MoveList(core, dialect, moveActions(core));
      const action = list.actions.find(
        ({ from, to, arrives, captures }) =>
          from === attack.from && to === attack.to && arrives === attack.arrives && captures.length === 1,
      );
      const id = action ? list.idOf(action) : '';
      core.pop();
      return id;
    },
  },
};
