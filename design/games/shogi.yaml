format: 1
name: Shogi
sides: [{ name: Sente, letter: b }, { name: Gote, letter: w }]
board: { files: 9, ranks: 9 }
zones:
  camp: own ranks 7 to 9
  entered: { in: camp, holding: friends }
  pawn files: { run from: friend Pawn, along: [forward, backward] }
directions: { gold: [orthogonal, forward diagonal] }
hands: { promoted: revert }

pieces:
  King: { letter: K, royal: true, moves: [step: any] }
  Rook:
    letter: R
    moves: [slide: orthogonal]
    drops: anywhere
    promotes: { in: camp, or from: camp, to: Dragon, optional: true }
  Bishop:
    letter: B
    moves: [slide: diagonal]
    drops: anywhere
    promotes: { in: camp, or from: camp, to: Horse, optional: true }
  Gold: { letter: G, moves: [step: gold], drops: anywhere }
  Silver:
    letter: S
    moves: [step: [forward, diagonal]]
    drops: anywhere
    promotes: { in: camp, or from: camp, to: Promoted Silver, optional: true }
  Knight:
    letter: N
    moves: [leap: [2 forward + left, 2 forward + right]]
    drops: own ranks 1 to 7
    promotes: { in: camp, to: Promoted Knight, optional: true, forced in: own ranks 8 to 9 }
  Lance:
    letter: L
    moves: [slide: forward]
    drops: own ranks 1 to 8
    promotes: { in: camp, to: Promoted Lance, optional: true, forced in: own rank 9 }
  Pawn:
    letter: P
    moves:
      - { step: forward }
      - { drop: { in: own ranks 1 to 8, not: pawn files }, never: mates }
    promotes: { in: camp, to: Tokin, optional: true, forced in: own rank 9 }
  Dragon: { letter: +R, moves: [slide: orthogonal, step: diagonal] }
  Horse: { letter: +B, moves: [slide: diagonal, step: orthogonal] }
  Promoted Silver: { letter: +S, moves: [step: gold] }
  Promoted Knight: { letter: +N, moves: [step: gold] }
  Promoted Lance: { letter: +L, moves: [step: gold] }
  Tokin: { letter: +P, moves: [step: gold] }

start: { position: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL }
turn:
  may:
    # The 27-point rule. The 11 pieces are the King and ten others.
    declare:
      when:
        - { some: entered, are: friend King }
        - { not: in check }
        - { count: entered, at least: 11 }
        - pieces in: [entered, own hand]
          counting: { King: 0, Rook: 5, Bishop: 5, Dragon: 5, Horse: 5 }
          at least: { Sente: 28, Gote: 27 }
      then: { end: entering-king }

end:
  checkmate: { lose: checkmate }
  blocked: { lose: no moves }
  entering-king: { win: declared }
  perpetual-check: { lose: { perpetual check: 4 } }
  repetition: { draw: { repeated: 4 } }

notation: { moves: shogi, position: sfen, record: kif }
