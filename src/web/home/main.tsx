import shipped from 'virtual:catalogue';
import type { JSX } from 'preact';
import type { GameSummary } from '../../club/schemas/games.ts';
import { games, loadGames } from '../online/games.ts';
import { Announcement } from '../page/announcement.tsx';
import { Credit } from '../page/credit.tsx';
import { Icon } from '../page/icon.tsx';
import { mount } from '../page/mount.ts';
import { SiteHeader } from '../page/site-header.tsx';
import { WORDS } from './words.ts';
import { YourGames } from './your-games.tsx';
import './home.css';

/** Links to the rest of the site, one tile each. */
const SITE_LINKS = [
  { path: '/club', icon: 'people', ...WORDS.club },
  { path: '/invent', icon: 'pencil', ...WORDS.invent },
  { path: '/sudoku', icon: 'grid', ...WORDS.sudoku },
  { path: '/diagram', icon: 'arrow', ...WORDS.diagram },
  { path: `/print/${shipped[0]?.id}`, icon: 'print', ...WORDS.printing },
] as const;

function GameCard({ id, name, about, author }: Omit<GameSummary, 'origin'>): JSX.Element {
  return (
    <li class="paper card">
      <div class="picture">
        <img src={`/${id}/start.svg`} alt="" loading={author && 'lazy'} />
      </div>
      <h3>
        <a class="whole" href={`/play/${id}`}>
          {name}
        </a>
      </h3>
      {author && <p class="byline">{WORDS.by(author.name)}</p>}
      <p>{about}</p>
      <div class="ways">
        <span class="button small primary" aria-hidden="true">
          {WORDS.play}
        </span>
        {(['rules', 'print'] as const).map((page) => (
          <a key={page} href={`/${page}/${id}`} aria-label={WORDS.of(WORDS[page], name)}>
            {WORDS[page]}
          </a>
        ))}
      </div>
    </li>
  );
}

function GameList({ featured }: { readonly featured: boolean }): JSX.Element {
  return (
    <ul class="game-list">
      {shipped.map((game) => game.featured === featured && <GameCard key={game.id} {...game} />)}
    </ul>
  );
}

/** The games that only this server has. */
function AddedGames(): JSX.Element | null {
  const added = games.value.filter(({ origin }) => origin !== 'shipped');
  if (added.length === 0) return null;
  return (
    <>
      <h2>{WORDS.added}</h2>
      <ul class="game-list">
        {added.map((game) => (
          <GameCard key={game.id} {...game} />
        ))}
      </ul>
    </>
  );
}

function Home(): JSX.Element {
  return (
    <div class="home">
      <SiteHeader />
      <main>
        <Announcement />
        <div class="welcome">
          <h1>{WORDS.welcome}</h1>
          <p>{WORDS.invitation}</p>
        </div>
        <YourGames />
        <h2 class="unseen">{WORDS.featured}</h2>
        <GameList featured />
        <h2 class="unseen">{WORDS.besides}</h2>
        <ul class="site-links">
          {SITE_LINKS.map(({ path, icon, name, about }) => (
            <li key={path} class="paper card">
              <Icon name={icon} />
              <h3>
                <a class="whole" href={path}>
                  {name}
                </a>
              </h3>
              <p>{about}</p>
            </li>
          ))}
        </ul>
        <h2>{WORDS.more}</h2>
        <GameList featured={false} />
        <AddedGames />
      </main>
      <footer>
        <Credit />
        <p class="credit">
          <a href="/licences.txt">{WORDS.licences}</a>
        </p>
      </footer>
    </div>
  );
}

mount(<Home />);
void loadGames();
