import type { JSX } from 'preact';
import { WORDS } from './words.ts';
import '../page/announcement.css';

export const Withdrawn = (): JSX.Element => (
  <p class="announcement" role="note">
    {WORDS.withdrawn}
  </p>
);
