import type { JSX } from 'preact';
import { sentenceOf } from '../words.ts';
import { ErrorPage } from './error-page.tsx';
import { mount } from './mount.ts';

/** Shows a page once it has what it needs. If that fails, the reason is shown under the `broken` heading. */
export async function openPage(broken: string, page: () => Promise<JSX.Element>): Promise<void> {
  try {
    mount(await page());
  } catch (error) {
    mount(<ErrorPage title={broken} reason={sentenceOf(error)} />);
  }
}
