format: 1
name: Hnefatafl
sources: ["The Fetlar Hnefatafl Panel's rules (2007), in Adam Bartley's English text"]
sides: [Attackers, Defenders]
board: { files: 11, ranks: 11 }
zones:
  throne: f6
  # The throne is hostile to a defender only while the King is away.
  hostile: [friends, corners, { in: throne, not: enemies }]
  # On the edge the King has only three neighbours, and is safe.
  surrounded: { where: { count: { next to: it, in: [friends, throne] }, is: 4 } }
pieces:
  Man: { letter: M, moves: [{ slide: orthogonal, to: empty, into: { not: [throne, corners] } }] }
  King: { letter: K, moves: [{ slide: orthogonal, to: empty }] }
start:
  position: 3MMMMM3/5M5/11/M4m4M/M3mmm3M/MM1mmkmm1MM/M3mmm3M/M4m4M/11/5M5/3MMMMM3
turn:
  then:
    - capture: { flanked: enemy Man, by: hostile, length: 1 }
    - capture: { next to: here, holding: enemy King, in: surrounded }
end:
  escaped: { win: { reaches: corners, with: King } }
  king-captured: { win: { captures: King } }
  encircled: { for: Attackers, win: { all: enemies, are: { cut off from: edges, by: friends } } }
  blocked: { lose: no moves }
  threefold-repetition: { draw: { repeated: 3 } }
  no-captures: { draw: { plies without progress: 100 } }
