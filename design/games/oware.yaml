format: 1
name: Oware
sides: [South, North]
board: { files: 6, ranks: 2, stacks: true, off board: store }
tracks: { round: [a1..f1, f2..a2, a1] }
zones:
  far seeds: { in: own rank 2, holding: pieces }
  won: { run from: here, against: round, while: { in: own rank 2, height: 2 to 3 } }
pieces:
  Seed:
    owner: nobody
    moves:
      - choose: { in: own rank 1, holding: pieces }
        then:
          - { sow: round, skipping: origin }
          # A grand slam captures nothing.
          - { move: won, to: own store, if: { not: { all: far seeds, are: won } } }
        # An empty opponent must be fed.
        must: { some: far seeds }
start: { pieces: { nobody: { Seed: { anywhere: 4 } } } }
score: { pieces in: own store }
end:
  majority: { win: { number: score, at least: 25 } }
  cannot-feed: { when: no moves, then: { move: own rank 1, to: own store }, win: highest score }
  repetition: { when: { repeated: 2 }, then: { move: own rank 1, to: own store }, win: highest score }
