import { type ComponentChild, render } from 'preact';
import { guardDoubleClicks } from './double-click.ts';
import { registerServiceWorker } from './offline.ts';
import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/surfaces.css';

/** Shows a page. */
export function mount(page: ComponentChild): void {
  render(page, document.getElementById('app') ?? document.body);
  guardDoubleClicks();
  registerServiceWorker();
}
