format: 1
name: Frisian Draughts
sources: ["Mindsports, Frisian Draughts", "The py-draughts manual, for the draws"]
sides: [White, Black]
board: { files: 10, ranks: 10, use: dark cells, numbered from: top left }
directions: { eight ways: [diagonal, 2 by 0] }
counters: { streak: { number: 0 to 3, of: King } }
pieces:
  Man:
    letter: M
    moves:
      - { step: forward diagonal, to: empty }
      - { jump: eight ways, capturing: enemy, again: while possible }
    promotes: { in: far edge, to: King, in a chain: only at the end }
  King:
    letter: K
    moves:
      # While its side has men, one King makes at most three plain moves running.
      - slide: diagonal
        to: empty
        when: { any: [{ number: streak, less than: 3 }, { none: friend Man }] }
        then: { raise: streak, if: { some: friend Man } }
      - jump: eight ways
        run-up: 0 or more
        capturing: enemy
        beyond: 1 or more
        again: while possible
        then: { set: streak, to: 0 }
start:
  pieces: { White: { Man: 31..50 }, Black: { Man: 1..20 } }
turn:
  must: capture
  # A King counts as just under two men. Of two equal captures, a King's comes first.
  most:
    - { pieces in: captured, counting: { Man: 100, King: 199 } }
    - { if: [capture, { moved: King }], number: 1 }
  same move: result
  captured leave: after the move
  then:
    - { set: streak, of: { in: friend King, not: here }, to: 0 }
    # A count that no longer limits a King must not make positions differ.
    - { set: streak, of: enemy King, to: 0, if: { none: enemy Man } }
end:
  all-captured: { lose: { pieces at most: 0 } }
  blocked: { lose: no moves }
  threefold-repetition: { draw: { repeated: 3 } }
  seven-moves: { draw: { plies: 14, forces: [{ with: [King, King], against: King }] } }
  two-moves: { draw: { plies: 4, forces: [{ with: King, against: King }] } }
notation: { moves: ends, position: pdn }
