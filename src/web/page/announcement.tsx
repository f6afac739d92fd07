import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClubView } from '../../club/schemas/accounts.ts';
import { SITE_WORDS } from '../words.ts';
import './announcement.css';

/** What an administrator has posted, if anything. Offline there is nothing. */
export function Announcement(): JSX.Element | null {
  const [text, setText] = useState<string>();
  useEffect(() => {
    if (!navigator.onLine) return;
    fetch('/api/club')
      .then((response): Promise<ClubView> => response.json())
      .then(({ announcement }) => setText(announcement))
      .catch(() => {});
  }, []);
  if (!text) return null;
  return (
    <section class="announcement" aria-label={SITE_WORDS.announcement}>
      <p dir="auto">{text}</p>
    </section>
  );
}
