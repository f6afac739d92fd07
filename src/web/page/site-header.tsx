import type { ComponentChildren, JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';
import logo from './logo.svg';

const SECTIONS = [
  { path: '/', label: SITE_WORDS.games },
  { path: '/club', label: SITE_WORDS.club },
  { path: '/invent', label: SITE_WORDS.invent },
  { path: '/diagram', label: SITE_WORDS.diagram },
  { path: '/sudoku', label: SITE_WORDS.sudoku },
] as const;

/** The bar across the top of every page. A page's own title and buttons go between the name and the links. */
export function SiteHeader({ children }: { readonly children?: ComponentChildren }): JSX.Element {
  const here = `/${location.pathname.split('/')[1]}`;
  return (
    <header class="site-header">
      <a class="brand" href="/" aria-label={SITE_WORDS.home}>
        <img src={logo} alt="" width={28} height={28} />
        <span class="brand-name">{SITE_WORDS.product}</span>
      </a>
      {children}
      <nav aria-label={SITE_WORDS.site}>
        {SECTIONS.map(({ path, label }) => (
          <a key={path} href={path} aria-current={path === here ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
