import type { ComponentProps, JSX } from 'preact';
import { SITE_WORDS } from '../words.ts';
import { Frame } from './frame.tsx';
import { account, me } from './me.ts';
import { ONLINE_WORDS } from './words.ts';
import './club-frame.css';

/** The account page, which leads back here once somebody has signed in or registered. */
export const signInPath = (hash = location.hash): string =>
  location.pathname === '/account' ? '/account' : `/account#next=${encodeURIComponent(location.pathname + hash)}`;

function ClubNav(): JSX.Element {
  const { sections } = ONLINE_WORDS;
  const here = `/${location.pathname.split('/')[1]}`;
  const link = (path: string, label: string, href = path): JSX.Element => (
    <a href={href} aria-current={path === here ? 'page' : undefined}>
      {label}
    </a>
  );
  return (
    <nav class="club-nav" aria-label={SITE_WORDS.club}>
      {link('/club', sections.play)}
      {link('/tournaments', sections.tournaments)}
      {link('/players', sections.players)}
      {account.value?.isAdmin && link('/admin', sections.admin)}
      {account.value ? link('/account', me.value?.name ?? '') : link('/account', sections.signIn, signInPath())}
    </nav>
  );
}

/** The frame of the club's pages, with the links between them. Its title names the tab too, unless `tab` does. */
export function ClubFrame({
  tab,
  ...props
}: ComponentProps<typeof Frame> & { readonly title: string; readonly tab?: string | undefined }): JSX.Element {
  document.title = SITE_WORDS.pageTitle(tab ?? props.title);
  return <Frame {...props} nav={<ClubNav />} />;
}
