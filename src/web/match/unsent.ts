// A tab's actions that have had no answer outlast a reload. Each has its request id, so to send it again is harmless.
import type { MatchAction } from '../../club/schemas/requests.ts';

const keyOf = (match: string, player: string): string => `boardwright.unsent.${match}.${player}`;

export function loadUnsent(match: string, player: string): MatchAction[] {
  try {
    const { format, actions } = JSON.parse(sessionStorage.getItem(keyOf(match, player)) ?? '{}');
    return format === 1 && Array.isArray(actions) ? actions : [];
  } catch {
    return [];
  }
}

export function saveUnsent(match: string, player: string, actions: readonly MatchAction[]): void {
  try {
    if (actions.length === 0) sessionStorage.removeItem(keyOf(match, player));
    else sessionStorage.setItem(keyOf(match, player), JSON.stringify({ format: 1, actions }));
  } catch {
    // With storage turned off, they are still sent for as long as the page is open.
  }
}
