import { loadGames } from '../online/games.ts';
import { DeadEnd } from '../page/dead-end.tsx';
import { findGame } from '../page/find-game.ts';
import { mount } from '../page/mount.ts';
import { SITE_WORDS, sentenceOf } from '../words.ts';
import { Builder } from './builder.tsx';
import { addressedGame, DiagramStore, type Site } from './store.ts';
import { WORDS } from './words.ts';

async function ask<Answer>(path: string): Promise<Answer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(WORDS.unanswered(path, response.status));
  return response.json();
}

try {
  void loadGames();
  const [game, tuning, { publicUrl }] = await Promise.all([
    findGame(addressedGame()),
    ask<Site['tuning']>('/api/tuning'),
    ask<{ publicUrl?: string | null }>('/api/site'),
  ]);
  const root = (publicUrl || location.origin).replace(/\/+$/, '');
  mount(<Builder store={new DiagramStore(game, { tuning, root })} />);
} catch (error) {
  mount(<DeadEnd title={SITE_WORDS.broken} reason={sentenceOf(error)} />);
}
