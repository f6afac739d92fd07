export const WORDS = {
  title: 'Administration',
  onlyAdmins:
    'This page is for administrators. Whoever runs the server names them, with `boardwright accounts promote NAME`.',
  mail: { true: 'This server sends mail.', false: 'This server sends no mail, so notices appear only in the app.' },
  club: 'The club',
  announcement: 'Announcement',
  announcementHint: 'It is shown on the main page and the club’s. Empty it to take it down.',
  registration: 'Anyone may register',
  save: 'Save',
  saved: 'Saved.',
  accounts: 'Accounts',
  remove: 'Remove',
  removeTitle: (name: string): string => `Remove ${name}`,
  removeAccountWhy:
    'Their name and address are erased, they leave their tournaments, and they lose the games that they have in play. This cannot be undone.',
  games: 'Published games',
  noGames: 'Nobody has published a game.',
  by: (name: string): string => `By ${name}`,
  removeById: 'Remove by id',
  gameId: 'The game’s id',
  gameIdHint: 'A game that its author has withdrawn is in no list, but its links still work.',
  removeGameWhy: 'Every version goes, with its pages and diagrams. Games that were played with it are kept.',
} as const;
