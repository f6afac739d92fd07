// Each position that is being set up has a key of its own, from its first change until it is started or discarded.
import type { Game } from '../../../game/index.ts';
import { randomId } from '../../page/random-id.ts';
import { keysFrom, loadStored, removeStored, saveStored } from '../../page/storage.ts';
import { plainSetUp, type SetUp, setUpFrom } from './set-up.ts';

const prefixOf = ({ id }: Game): string => `set-up.${id}.`;

/** Gives it back with its key. If storage refuses it, it has none, and the browser's history alone holds it. */
export function saveSetUp(setUp: SetUp): SetUp {
  const key = setUp.key ?? prefixOf(setUp.position.game) + randomId();
  return { ...setUp, key: saveStored(key, { ...plainSetUp(setUp), changed: Date.now() }) ? key : undefined };
}

export function forgetSetUp({ key }: SetUp): void {
  if (key !== undefined) removeStored(key);
}

/** The set-up of this game that was changed last, under whatever options. */
export function latestSetUp(game: Game): SetUp | undefined {
  const changed = (key: string): number => Number(loadStored(key).value?.changed) || 0;
  return keysFrom(prefixOf(game))
    .sort((one, other) => changed(other) - changed(one))
    .flatMap((key) => setUpFrom(game, { key }) ?? [])[0];
}
