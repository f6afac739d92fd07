import { cpus } from 'node:os';

/** Names the machine, and runs the parts that are wanted, or with none named, all. */
export async function runParts(parts: Record<string, () => Promise<void>>, wanted: readonly string[]): Promise<void> {
  const strangers = wanted.filter((name) => !Object.hasOwn(parts, name));
  if (strangers.length > 0)
    throw new Error(`No part ${strangers.join(', ')}; choose from ${Object.keys(parts).join(', ')}`);

  console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const [name, run] of Object.entries(parts)) if (wanted.length === 0 || wanted.includes(name)) await run();
}
