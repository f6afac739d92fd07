import { move } from '../../formats/game-file/move-schema.ts';
import { about, fields, named, number, oneOrMore, text } from '../../formats/game-file/schema-parts.ts';

const keys = { name: text, about: text, value: number, moves: oneOrMore(move) };

export const kindKeys = {
  escape: about('A move that it may make once a game, at any time', fields({ ...keys, variants: named(fields(keys)) })),
};
