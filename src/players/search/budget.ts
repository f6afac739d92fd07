/** The clock is read once in this many nodes, where nodes are quick. */
const NODES_PER_CLOCK_CHECK = 32;

/** Counts a search's nodes, and says when it must stop. */
export class Budget {
  nodes = 0;
  spent = false;
  readonly #mostNodes: number;
  readonly #deadline: number;

  /** The deadline is on the clock of `performance.now`. */
  constructor(mostNodes: number, deadline: number) {
    this.#mostNodes = mostNodes;
    this.#deadline = deadline;
  }

  /** Counts a node, unless there is no time for it. */
  spend(nodesPerClockCheck = NODES_PER_CLOCK_CHECK): boolean {
    this.spent ||=
      this.nodes >= this.#mostNodes || (this.nodes % nodesPerClockCheck === 0 && performance.now() >= this.#deadline);
    if (!this.spent) this.nodes++;
    return !this.spent;
  }
}
