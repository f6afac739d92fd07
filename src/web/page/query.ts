import type { Game } from '../../game/index.ts';

/** Commas, colons, slashes and at signs are legal in a query or a hash, and far easier to read as they are. */
export function encodeQuery(params: URLSearchParams, lead: '?' | '#' = '?'): string {
  return params.size > 0 ? lead + String(params).replace(/%(2C|3A|2F|40)/g, decodeURIComponent) : '';
}

/** The options that are not at their defaults, a number that was drawn among them. */
export function optionsQuery(game: Game, options = game.options): URLSearchParams {
  const query = new URLSearchParams();
  for (const { name, default: usual } of game.choices) {
    const value = options[name];
    if (value !== undefined && value !== usual) query.set(name, value);
  }
  return query;
}
