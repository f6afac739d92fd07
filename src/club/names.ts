/** A player's name as others read it. A guest's cannot pass for a member's: its mark comes first, where it is never cut off. */
export const shownName = ({ name, isGuest }: { readonly name: string; readonly isGuest?: boolean }): string =>
  isGuest && !name.startsWith('Guest ') ? `Guest ${name}` : name;
