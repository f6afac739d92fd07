import type { Game } from '../../game/index.ts';
import { encodeQuery } from '../page/query.ts';

/**
 * The table for a game under exactly these options. The usual ones are written out too, as is a number that was drawn,
 * because an address with none may resume a saved game.
 */
export const playLink = ({ id, options }: Game): string =>
  `/play/${id}${encodeQuery(new URLSearchParams(Object.entries(options).filter(([, value]) => value !== '')))}`;
