format: 1
name: Go
sides: [Black, White]
board: { files: $boardSize, ranks: $boardSize, skip files: i, play on: points }
pieces:
  Stone:
    moves:
      - place: empty
        then: { capture: { in: enemies, cut off from: empty, by: friends } }
        never: { any: [{ some: friends, are: { cut off from: empty, by: enemies } }, repeats a board] }
# Black puts the handicap stones anywhere, in one turn.
turn: { pass: at will, again if: { number: moves made, less than: $handicap } }
score:
  sum: [{ count: [friends, { in: empty, cut off from: enemies, by: friends }] }, { White: $komi }]
end:
  counted: { when: everyone passed, by agreement: { remove: { group of: here } }, win: highest score }
options:
  boardSize:
    values:
      9: { rules: { look: { dots: [c3, g3, e5, c7, g7] } } }
      13: { rules: { look: { dots: [d4, k4, g7, d10, k10] } } }
      19: { rules: { look: { dots: [d4, k4, q4, d10, k10, q10, d16, k16, q16] } } }
  komi: { number: -50 to 50, in steps of: 0.5, default: 7.5 }
  handicap: { number: 0 to 9, default: 0 }
notation: { record: sgf }
