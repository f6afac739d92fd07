/** A score with all the pieces on the board, and with none. In between, the two are mixed. */
export type Weight = readonly [opening: number, ending: number];

/** The classes of piece. A rider's way can be blocked, and a pawn-like piece is a side's cheapest piece that promotes. */
export type PieceClass = 'pawn-like' | 'stepper' | 'light rider' | 'heavy rider' | 'giant' | 'king-like';

type ByClass = Readonly<Record<PieceClass, Weight>>;

/*
 * The same for every game, in hundredths of its cheapest piece. docs/computer.md says how they were found.
 */

const byClass = (
  pawnLike: Weight,
  stepper: Weight,
  light: Weight,
  heavy: Weight,
  giant: Weight,
  kingLike: Weight,
): ByClass => ({
  'pawn-like': pawnLike,
  stepper,
  'light rider': light,
  'heavy rider': heavy,
  giant,
  'king-like': kingLike,
});

export const PIECE_WEIGHTS = {
  /** Per cent of its value. */
  worth: byClass([56, 73], [101, 98], [113, 97], [76, 98], [96, 105], [0, 0]),
  /** For twice its usual activity, on its cell and on those that it goes to next. */
  activity: byClass([0, 0], [25, 23], [18, 14], [2, 2], [-3, -2], [1, -5]),
  /** From the edge of the board to its middle, and from a flank to the middle. */
  centre: byClass([63, -19], [3, 19], [11, 19], [-5, 1], [-14, 9], [-26, 34]),
  inside: byClass([-28, 3], [5, -6], [-27, -7], [40, -6], [8, -8], [-52, -4]),
  /** On a flank. */
  flank: byClass([-6, -12], [-4, 0], [-12, -8], [0, -1], [0, -3], [-30, 0]),
  /** From its own edge to the enemy's, and on its own edge. */
  advance: byClass([-11, 4], [2, 11], [-19, -2], [19, 25], [-31, 14], [-70, 27]),
  back: byClass([12, 4], [-2, -9], [-17, 6], [27, -8], [-13, 4], [4, -8]),
  /** For the square root of its safe moves. */
  mobility: byClass([17, 5], [26, 23], [23, 18], [17, 18], [18, 20], [-13, 1]),
  /** For each step from the enemy's king-like piece. */
  distance: byClass([0, 0], [-4, 2], [-2, 5], [-5, 3], [-1, -22], [0, 0]),
  /** When a pawn-like piece guards it, when a cheaper piece attacks it, and when it is attacked and has no guard. */
  pawnGuarded: byClass([9, 5], [5, 17], [8, 14], [7, 7], [0, 9], [-5, 2]),
  attackedByLesser: byClass([0, 0], [-63, -38], [-54, -38], [-52, -43], [-57, -38], [0, 0]),
  hanging: byClass([-24, -38], [-39, -28], [-36, -31], [-37, -18], [-15, -13], [0, 0]),
  /** When no pawn-like piece of its own stands ahead of it. */
  open: byClass([0, 0], [0, -19], [-12, 7], [12, 19], [0, 24], [-14, -2]),
} satisfies Record<string, ByClass>;

export const WEIGHTS = {
  /** Per cent of a piece's value, when it is in hand. */
  inHand: [105, 105],
  /** For a second piece of a kind that can visit only part of the board. */
  pair: [25, 39],
  /** One move from a promotion, or from a cell that wins. It fades with each move more. */
  promoting: [49, 51],
  goal: [250, 400],
  /** For a special move, or a right to a pair move, that is still to be used. */
  specialMove: [350, 350],
  pairMove: [13, -4],

  /** For a pawn-like piece one move from promotion that no enemy pawn-like piece can stop, and more if its next cell is empty, and safe. */
  passed: [43, 111],
  unblocked: [16, 56],
  unopposed: [4, 62],
  /** For each step from that cell to its own king-like piece, and to the enemy's. */
  ownKingDistance: [11, -13],
  enemyKingDistance: [0, 27],
  /** For a pawn-like piece behind another, with none that could ever guard it, and with one that could guard its next cell. */
  doubled: [-1, -16],
  isolated: [-13, -8],
  phalanx: [7, 2],

  /** For each pawn-like piece near the king-like piece, its own or the enemy's, the nearer the more. */
  shelter: [7, 4],
  storm: [-10, 7],
  /** For each cell from which the strongest piece would see it, and more where a piece can safely go there. */
  exposure: [1, -2],
  safeCheck: [-12, 1],
  /** For each cell beside it where the enemy has as many attackers as its own side. */
  weakCell: [-10, 4],
  /** For the pressure around it, in tens, and for the square of that. */
  pressure: [12, 3],
  danger: [-12, -1],

  /** For each step that the stronger side's pieces are from the enemy king-like piece, and for that piece being central. */
  mopUp: [0, -4],
  pushToEdge: [0, -60],
  /** For having the move, and more for having it while a piece is in danger. */
  tempo: [14, 8],
  tempoWhenAttacked: [16, 14],
} satisfies Record<string, Weight>;
