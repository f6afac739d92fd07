import { plural, possessive, quote } from '../../formats/words.ts';
import type { Playtest } from '../../players/playtest/report.ts';

/** The words of the workshop. */
export const WORDS = {
  heading: 'Workshop',
  title: (name: string): string => (name ? `${name} in the workshop` : 'Workshop'),
  scope: 'For games of two sides, with one piece to a cell and one move to a turn.',
  beyondLead: 'It cannot describe',
  beyond:
    'cards, hidden pieces or moving by dice; stacks or sowing (mancala); wins by a line or by territory (Connect Four, Go); ' +
    'capture by surrounding (tafl, Reversi); or shogi’s limits on drops.',

  newDraft: 'New',
  drafts: 'Drafts',
  openFile: 'Open file',
  download: 'Download',
  drop: 'Drop a YAML or MGF file to open it',
  notText: (file: string): string => `${quote(file)} is not text. A game file is YAML or MGF.`,
  startFrom: 'Start from',
  draftsStay: 'Your other drafts are kept.',
  blank: 'Nothing',
  sample: 'A small sample',
  copyOf: (name: string): string => `My ${name}`,
  unnamed: 'Unnamed',
  aboutDrafts: 'They are kept in this browser alone. Download any that you would not like to lose.',
  noDrafts: 'None yet. A draft is kept from the first key that you type.',
  delete: 'Delete',
  deleting: 'The draft will be gone for good. Anything published from it stays.',
  notKept: 'This browser cannot keep your draft. Download it before you leave.',
  of: (verb: string, what: string): string => `${verb} ${what}`,

  desk: 'The rules',
  editor: 'Game file',
  editorKeys: 'Control and Space suggests words. Escape and then Tab leaves the editor.',
  checking: 'Reading the rules…',
  notChecked: 'The draft could not be checked. Type on, or reload the page, to try again.',
  verdict(count: number, isSound: boolean, hasBoard: boolean): string {
    if (!isSound)
      return `${plural(count, 'mistake')}.${hasBoard ? ' The board keeps the last rules that had none.' : ''}`;
    return count > 0 ? `No mistakes, and ${plural(count, 'warning')}.` : 'No mistakes. Ctrl+Space suggests words.';
  },
  line: (line: number): string => `Line ${line}`,

  workbench: 'The game',
  tabs: { play: 'Play', art: 'Art', playtest: 'Playtest', publish: 'Publish' },
  noBoard: 'The board will appear here once the file has no mistakes.',
  opponent: 'Opponent',
  bothSides: 'Move both sides',
  against: (strength: string): string => `Computer: ${strength}`,
  options: 'Options',
  restart: 'Restart',
  takenBack: (move: string): string =>
    `The new rules do not allow ${quote(move)}, so the game has gone back to before it.`,
  legal: 'Legal moves',
  legalCount: (count: number, gained: number, lost: number): string =>
    [plural(count, 'legal move'), gained > 0 && `${gained} new`, lost > 0 && `${lost} gone`].filter(Boolean).join(', '),

  piece: 'Piece',
  artFor: (piece: string): string => `Art for the ${piece}`,
  disc: 'Letter',
  noPlaceForArt: (piece: string, art: string): string =>
    `The file cannot take that as it stands. Write \`art: ${art}\` under ${quote(piece)} yourself.`,

  aboutPlaytest:
    'The computer plays itself, to show whether moving first wins, how long games last, how they end, and which pieces sit idle.',
  games: 'Games',
  thought: 'Thought',
  depths: { quick: 'Quick', usual: 'Usual', deep: 'Deep' },
  run: 'Run playtest',
  stop: 'Stop',
  progress: 'Games played',
  played: (played: number, games: number): string => `${played} of ${games} games played.`,
  outdated: 'The file has changed since.',

  aboutPublishing:
    'Anyone who can reach this server will see the game, and can play it online, print it and copy its file. ' +
    'A version never changes: publish again to make the next one.',
  id: 'Its id, for links',
  publish: 'Publish',
  publishing: 'Publishing…',
  mendFirst: 'Mend the file’s mistakes first.',
  published: (id: string): string => `Published as ${id}`,
  behind: 'The draft has changed since. Publish again to make a new version.',
  invite: 'Play a friend online',
  pages: { play: 'Table', rules: 'Rules', print: 'Print', diagram: 'Diagram' },
  link: 'Link to its table',
  yours: 'Your published games',
  edit: 'Edit',
  withdraw: 'Withdraw',
  withdrawn: (id: string): string => `${id}, withdrawn`,
  withdrawing:
    'It leaves the lists, and takes no new match or tournament. Games that have begun, and links to this version, go on working.',
} as const;

export const CHART_WORDS = {
  advantage: 'First player’s advantage',
  score: (side: string, score: string, margin: string): string =>
    `${side} scored ${score}\u00a0±\u00a0${margin}, with 95% confidence`,
  always: (side: string): string => `${side} won all`,
  even: 'Even',
  results: 'Results',
  wins: (side: string): string => `${side} won`,
  draws: 'Draws',
  endings: 'How games end',
  unfinished: 'Unfinished',
  length: 'Game length',
  lengths: ({ median }: Playtest['length']): string => `games by plies; median ${median}`,
  branching: 'Branching',
  choices: ({ mean }: Playtest['branching']): string => `choices by ply; mean ${mean.toFixed(1)}`,
  pieces: (side: string): string => `${possessive(side, '’')} pieces`,
  perGame: 'moves in a game',
  never: 'never',
} as const;
