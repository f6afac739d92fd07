format: 1
name: Chinese Checkers
# Clockwise, from the tip at a1.
sides: [Red, Yellow, Green, Blue, Purple, Orange]
board: { hexagon rows: [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1] }
zones:
  bottom: ranks 1 to 4
  lower left: [a5..d5, a6..c6, a7..b7, a8]
  upper left: [a10, a11..b11, a12..c12, a13..d13]
  top: ranks 14 to 17
  upper right: [j10, j11..k11, j12..l12, j13..m13]
  lower right: [j5..m5, j6..l6, j7..k7, j8]
  home: { Red: bottom, Yellow: lower left, Green: upper left, Blue: top, Purple: upper right, Orange: lower right }
  goal: { Red: top, Yellow: upper right, Green: lower right, Blue: bottom, Purple: lower left, Orange: upper left }
pieces:
  Man:
    moves:
      - { step: orthogonal, to: empty }
      - { jump: orthogonal, over: piece, into: { not: visited }, chain: at will }
start: { pieces: { each side: { Man: home } } }
turn: { pass: when stuck }
end:
  finished: { win: [{ all: goal, are: pieces }, { some: goal, are: friends }], others: play on }
  threefold-repetition: { draw: { repeated: 3 } }
options:
  players:
    values:
      2: { rules: { playing: [Red, Blue] } }
      3: { rules: { playing: [Red, Green, Purple] } }
      4: { rules: { playing: [Red, Yellow, Blue, Purple] } }
      6: {}
notation: { moves: ends }
