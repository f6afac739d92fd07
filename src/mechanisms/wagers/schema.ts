import * as z from 'zod/mini';
import { about, flag } from '../../formats/game-file/schema-parts.ts';

export const gameKeys = { wager: z.enum(['winner takes all', 'ransom']) };

export const pieceKeys = { ransomed: about('`false` if it pays no ransom', flag) };
