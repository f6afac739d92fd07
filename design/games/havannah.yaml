format: 1
name: Havannah
sides: [White, Black]
board: { hexagon: $boardSize }
pieces:
  Stone: { moves: [place: empty] }
turn:
  may:
    swap: { when: [$swap, { number: turns made, is: 1 }], then: { flip: enemies } }
end:
  # The cell inside may hold anything, a stone of the ring's owner included.
  ring: { win: { some: { cut off from: edges, by: friends } } }
  bridge: { win: { connects: corners, at least: 2 } }
  fork: { win: { connects: edges, without: corners, at least: 3 } }
  full: { draw: { none: empty } }
options:
  boardSize: { number: 4 to 10, default: 8 }
  swap: { values: { true: {}, false: {} } }
