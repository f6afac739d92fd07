/** A player's name as others read it. A guest's is marked, so that it cannot pass for a member's. */
export const shownName = ({ name, isGuest }: { readonly name: string; readonly isGuest?: boolean }): string =>
  isGuest && !/^Guest \d+$/.test(name) ? `${name} (guest)` : name;
