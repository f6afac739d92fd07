format: 1
extends: pretwa
name: Huffs
board: { rings: 1, spokes: 6 }
start: { pieces: { White: { Man: [a1, a11] }, Black: { Man: [a5, a7] } } }
options: { loseAt: { default: 0 }, captures: { default: huffing } }
