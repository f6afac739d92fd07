// The diagrams that this browser keeps. Each is known by its page's address, which holds the whole of it.
import { loadStored, saveStored } from '../page/storage.ts';
import { pagePath, picturePath } from './link.ts';
import { type DiagramSpec, specOf } from './spec.ts';

export interface SavedDiagram {
  readonly path: string;
  readonly picture: string;
  readonly title: string;
  readonly savedAt: number;
}

interface Saved {
  /** The address of the one that is being made. It is not among `diagrams` while it is blank. */
  readonly current: string | undefined;
  /** The latest first. */
  readonly diagrams: readonly SavedDiagram[];
}

const KEY = 'diagrams';

const isPage = (path: unknown): path is string => typeof path === 'string' && path.startsWith('/diagram/');

const isDiagram = (found: Partial<SavedDiagram> | null): found is SavedDiagram =>
  isPage(found?.path) &&
  typeof found.picture === 'string' &&
  typeof found.title === 'string' &&
  typeof found.savedAt === 'number';

export function loadSaved(): Saved {
  const { current, diagrams } = loadStored(KEY).value ?? {};
  return {
    current: isPage(current) ? current : undefined,
    diagrams: Array.isArray(diagrams) ? diagrams.filter(isDiagram) : [],
  };
}

/** Returns whether that succeeded. What a newer version has stored is left alone. */
const update = (change: Partial<Saved>): boolean =>
  loadStored(KEY).fault !== 'newer' && saveStored(KEY, { ...loadSaved(), ...change });

export const isSaved = (path: string): boolean => loadSaved().diagrams.some((each) => each.path === path);

export const saveCurrent = (current: string): void => void update({ current });

/** Keeps a spec as the one being made, in place of its `former` self. Returns whether that succeeded. */
export function saveDiagram(spec: DiagramSpec, former: string | undefined): boolean {
  const { game } = spec.position;
  const path = pagePath(spec);
  const others = loadSaved().diagrams.filter((each) => each.path !== former && each.path !== path);
  const saved = {
    path,
    picture: picturePath(spec, 'svg'),
    title: spec.title.trim() || game.name,
    savedAt: Date.now(),
  };
  const isBlank = path === pagePath(specOf(game.start()));
  return update({ current: path, diagrams: isBlank ? others : [saved, ...others] });
}

export function deleteDiagram(path: string): void {
  const { current, diagrams } = loadSaved();
  update({ current: current === path ? undefined : current, diagrams: diagrams.filter((each) => each.path !== path) });
}
