format: 1
name: Pawns
sides: [White, Black]
board: { files: 2, ranks: 5 }
pieces:
  Pawn:
    moves:
      - { step: forward, to: empty }
      - { step: forward, steps: 2, to: empty, when: unmoved, en passant: allows }
      - { step: forward diagonal, to: enemy, en passant: captures }
start: { position: pp/2/2/2/PP }
turn: { pass: true }
end: { home: { win: { reaches: far edge } }, idle: { lose: { passes: 2 } } }
