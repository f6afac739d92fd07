import { list, plural } from '../../formats/words.ts';

export const WORDS = {
  organisedBy: (name: string): string => `Organised by ${name}`,
  wonBy: (names: readonly string[]): string => `Won by ${list(names, 'and')}`,
  noWinner: 'Closed with no winner',
  rules: (fixed: number, open: number): string =>
    open === 0 ? 'Rules' : fixed === 0 ? 'Rules, settled by each pair' : 'Rules, partly settled by each pair',
  join: 'Join',
  signInToJoin: 'Sign in or register to join',
  decline: 'Decline',
  leave: 'Leave',
  leaveTitle: 'Leave the tournament',
  leaveWhy:
    'Your finished games stand, and you lose any that are in play. The rest are called off, and you get them again if you come back.',

  yourGames: 'Your games',
  notStarted: 'Your games appear here when the organiser starts the tournament.',
  noOpponents: 'You have no opponent yet. Whoever joins will be added here.',
  noneFinished: 'You finished no game.',
  findOpponent: 'Find an opponent',
  noSuchOpponent: 'No opponent has that name.',
  as: (side: string): string => `As ${side}`,
  statuses: { pending: 'Pending', 'in-progress': 'In progress' },
  verbs: { pending: 'Start', 'in-progress': 'Resume', over: 'View' },
  suggest: 'Suggest time',
  suggestTo: (name: string): string => `Suggest a time to ${name}`,
  send: 'Send',
  agreed: (when: string): string => `Agreed for ${when}`,
  youSuggested: (when: string): string => `You suggested ${when}`,
  theySuggest: (when: string): string => `They suggest ${when}`,
  accept: 'Accept',
  takeBack: 'Take back',
  callOff: 'Call off',
  callOffWhy: 'You are both told, and the game is taken out of your calendars. It is still to be played.',
  calendar: 'Add to calendar',

  leaderBoard: 'Leader board',
  columns: { rank: 'Rank', player: 'Player', played: 'Played', won: 'Won', score: 'Score' },
  gone: 'withdrawn',
  nobody: 'Nobody has joined yet.',
  standings: 'Standings as CSV',
  records: (game: string): string => `${game} records`,
  pgn: 'Games as PGN',

  grid: 'Progress grid',
  finished: (done: number, all: number): string =>
    `${done.toLocaleString('en')} of ${all.toLocaleString('en')} finished`,
  gridKey: (first: string, second: string): string =>
    `The row’s player has ${first}, and the column’s has ${second}. A finished game shows the row’s score. An arrow is in progress, and a dot pending.`,
  rows: 'Rows',
  gridColumns: 'Columns',
  places: (from: number, to: number): string => `Players ${from} to ${to}`,
  game: (first: string, second: string, state: string): string => `${first} against ${second}: ${state}`,

  organising: 'Organising',
  advice: {
    gathering: 'Players can join now. Starting makes their games, and whoever joins later gets theirs too.',
    running: (left: number): string =>
      left > 0
        ? `${plural(left, 'game')} to go. Close it when you wish, to name its winner.`
        : 'No game is left to play. Close it to name its winner, or wait for more players.',
    closed: 'It is closed, and its results are final.',
  },
  start: 'Start the tournament',
  close: 'Close the tournament',
  closeWhy: (left: number, leaders: readonly string[]): string =>
    `${left > 0 ? `${plural(left, 'unfinished game')} will be called off. ` : ''}The results become final, and ${leaders.length > 1 ? `${list(leaders, 'and')} share the title` : `${leaders[0] ?? 'nobody'} wins`}. This cannot be undone.`,
  invite: 'Invite',
  inviteTitle: 'Invite a player',
  invitee: 'Their account’s name',
  makeLink: 'Make an invitation link',
  link: 'Link for players',
  linkWhy: 'Whoever has this link may join. Making another cancels it.',
  awaited: 'Invited, and has not answered',
  uninvite: 'Cancel',
  enterResult: 'Enter a result',
  result: 'Result',
  wins: (side: string): string => `A win for ${side}`,
  draw: 'A draw',
  annul: 'Annulled, to be played again',
  noSuchGame: 'Those two have no game with these sides.',
  save: 'Save',
  withdraw: 'Withdraw a player',
  withdrawAccept: 'Withdraw',
  withdrawWhy:
    'Their finished games stand, and they lose any that are in play. They can return only if you invite them.',
  forfeit: 'Count the games that they have not begun as lost',
  edit: 'Edit details',
  delete: 'Delete',
  deleteTitle: 'Delete the tournament',
  deleteWhy: 'Its page goes, and its unfinished games are called off. This cannot be undone.',
} as const;
