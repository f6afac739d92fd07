import type { Core } from '../../../rules/core/core.ts';
import type { Archive } from '../archive.ts';
import type { SolveReport } from '../report.ts';
import type { Value } from '../value.ts';
import { KeySet } from './key-set.ts';
import { type KeyLayout, Keys } from './keys.ts';

/** A small part that describes a table, so that the table is read only for positions that it might hold. */
interface TableLabel {
  readonly layout: KeyLayout;
  readonly report: SolveReport;
}

const LABEL = '-label';

/** The positions that play can reach from some first one, and their values. */
export class GraphTable {
  readonly report: SolveReport;
  readonly #archive: Archive;
  readonly #name: string;
  readonly #keys: Keys;
  #contents: { positions: KeySet; values: Int16Array } | undefined;

  static namesIn(archive: Archive): string[] {
    return archive.names().flatMap((name) => (name.endsWith(LABEL) ? name.slice(0, -LABEL.length) : []));
  }

  static open(archive: Archive, name: string, core: Core): GraphTable | undefined {
    const label = archive.read<TableLabel>(name + LABEL)?.head;
    return label && new GraphTable(archive, name, core, label);
  }

  static store(archive: Archive, name: string, label: TableLabel, positions: KeySet, values: Int16Array): void {
    archive.write(name, null, [positions.from(0), values]);
    archive.write(name + LABEL, label);
  }

  private constructor(archive: Archive, name: string, core: Core, { layout, report }: TableLabel) {
    this.report = report;
    this.#archive = archive;
    this.#name = name;
    this.#keys = new Keys(core, layout);
  }

  /** The value of the core's position, if it is here. */
  value(): Value | undefined {
    if (!this.#keys.write()) return undefined;
    if (!this.#contents) {
      const [keys, values] = this.#archive.read(this.#name)?.blocks ?? [];
      if (!keys || !values) return undefined;
      this.#contents = { positions: new KeySet(this.#keys.width), values: new Int16Array(values) };
      this.#contents.positions.append(new Int32Array(keys));
    }
    return this.#contents.values[this.#contents.positions.find(this.#keys.key)];
  }
}
