format: 1
name: Escapes
sides: [White, Black]
board: { files: 2, ranks: 2 }
pieces:
  King: { moves: [step: orthogonal], escape: { moves: [step: any] } }
  Man: { moves: [step: diagonal], drops: anywhere }
hands: {}
start: { position: "1k/K1[M]" }
end: { taken: { win: { captures: King } } }
