export interface PageInfo {
  /** Its addresses, as routes. `:game` stands for a game's id, and any other `:name` or `*` for anything. */
  readonly paths: readonly string[];
  /** For search engines and link previews. */
  readonly about: string;
}

/** Every page. The one called `name` is `src/web/name/main.tsx`, built into the shell `src/web/page/shell.html`. */
export const PAGES: Readonly<Record<string, PageInfo>> = {
  home: { paths: ['/'], about: 'Chess and rare old games, against the computer or a friend.' },
  table: { paths: ['/play/:game'], about: 'Play against the computer, or a friend at the same screen.' },
  rules: { paths: ['/rules/:game'], about: 'How to play: the goal, the board and every piece, with diagrams.' },
  diagram: { paths: ['/diagram', '/diagram/:game'], about: 'Build a diagram of any board game, to save or link to.' },
  print: { paths: ['/print/:game'], about: 'A board, pieces to cut out and the rules, ready to print.' },
  sudoku: { paths: ['/sudoku'], about: 'Sudoku at four levels, with pencil marks and hints that give their reason.' },
  'print-sudoku': { paths: ['/print/sudoku'], about: 'Sheets of Sudokus at four levels, with their solutions.' },
  club: { paths: ['/club'], about: 'Play a friend online, take up a challenge, or watch a game.' },
  match: { paths: ['/match/:id', '/match/:id/snapshot'], about: 'An online game: join it, play it or watch it.' },
  tournaments: { paths: ['/tournaments'], about: 'Join a tournament at any game, or organise one.' },
  tournament: { paths: ['/tournaments/:id'], about: 'A tournament: its leader board, and every game.' },
  players: { paths: ['/players', '/players/:id'], about: "The club's players, with their ratings and games." },
  account: { paths: ['/account'], about: 'Register, sign in, or change your account.' },
  confirm: { paths: ['/confirm'], about: 'Answer a link that was mailed to you.' },
  admin: { paths: ['/admin'], about: "For the club's administrators." },
  invent: { paths: ['/invent'], about: 'Write the rules of a game, play it at once, test it and publish it.' },
  unreachable: { paths: [], about: 'This page needs the server, which is out of reach.' },
  missing: { paths: [], about: 'There is no game or page at this address.' },
};

/** The pages that work without the server. In place of any other, a browser that is offline shows `unreachable`. */
export const OFFLINE_PAGES: readonly string[] = [
  'home',
  'table',
  'rules',
  'diagram',
  'print',
  'sudoku',
  'print-sudoku',
  'invent',
];
