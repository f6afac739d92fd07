format: 1
name: Backgammon
sides: [White, Black]
board: { files: 12, ranks: 2, names: [13..24, 12..1], stacks: true, off board: [bar, tray] }
tracks: { course: [own bar, own 24..1, own tray] }
zones:
  home: own 1..6
  open: [empty, friends, { in: enemies, height: 1 }]
  waiting: { in: own bar, holding: friends }
  outside: [waiting, { in: friends, not: home }]
  rearmost: { in: friends, first along: course }
dice: { count: 2, faces: 1 to 6, doubles: 4 }
counters:
  stake: { number: 1 to 1048576 }
  right to double: { number: 0 to 1, of: each side, default: 1 }
pieces:
  Man:
    moves:
      - { step: course, steps: die, over: any, from: { first of: [waiting, anywhere] }, to: open }
      - { step: course, steps: die, over: any, to: own tray, when: { none: outside } }
      - { step: course, steps: up to die, over: any, from: rearmost, to: own tray, when: { none: outside } }
start:
  pieces: { each side: { Man: { own 24: 2, own 13: 5, own 8: 3, own 6: 5 } } }
  first: highest die
turn:
  steps:
    - ask: mover
      if: [$cube, { number: turns made, at least: 1 }, { number: right to double, is: 1 }]
      answers: { roll: [], double: [] }
    - ask: next side
      if: { answered: double }
      answers:
        take: [{ raise: stake, by: stake }, { set: right to double, to: 0 }, { set: their right to double, to: 1 }]
        drop: { end: dropped }
    - roll
    - { do: move, for each: die }
  most: [dice used, pips used]
  pass: when stuck
  captured go to: own bar
conditions:
  borne off: { pieces in: own tray, is: 15 }
  gammon: [borne off, { pieces in: their tray, is: 0 }]
end:
  backgammon: { win: [gammon, { some: [home, their bar], are: enemies }], worth: { product: [3, stake] } }
  gammon: { win: gammon, worth: { product: [2, stake] } }
  borne-off: { win: borne off, worth: stake }
  dropped: { win: declared, worth: stake }
options: { cube: { label: Doubling cube, values: { true: {}, false: {} } } }
notation: { moves: track }
