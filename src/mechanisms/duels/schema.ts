import { about, fields, flag, number, text } from '../../formats/game-file/schema-parts.ts';

export const gameKeys = { duel: about('Captures are settled by dice', fields({ dice: number, each: text })) };

export const pieceKeys = { duels: about('`false` if it is taken without a roll', flag) };
