import type { Locator, Page } from '@playwright/test';
import { button } from './page.ts';

/** The table as a player meets it. */
export class Table {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async ready(): Promise<this> {
    await this.page.locator('[data-cell]').first().waitFor();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  cell(name: string): Locator {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  button(name: string): Locator {
    return button(this.page, name);
  }

  async centre(target: string | Locator): Promise<[x: number, y: number]> {
    const box = (await (typeof target === 'string' ? this.cell(target) : target).boundingBox())!;
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  /** Clicks cells in turn: `e2 e4`. */
  async click(cells: string): Promise<void> {
    for (const name of cells.split(' ')) await this.page.mouse.click(...(await this.centre(name)));
  }

  async drag(from: string | Locator, to: string): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(...(await this.centre(from)));
    await mouse.down();
    await mouse.move(...(await this.centre(to)), { steps: 3 });
    await mouse.up();
  }

  async type(move: string): Promise<void> {
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  /** A cell's spoken name. */
  async says(cell: string): Promise<string | null> {
    return this.cell(cell).getAttribute('aria-label');
  }

  async targets(kind: string): Promise<string[]> {
    return (await this.#read(`[data-target="${kind}"]`, 'data-cell')).sort();
  }

  async text(selector: string): Promise<string> {
    return (await this.#read(selector)).join(' ').replace(/\s+/g, ' ').trim();
  }

  /** Waits until the status reads so. */
  async until(status: string | RegExp): Promise<void> {
    await this.page.locator('.headline').getByText(status, { exact: true }).waitFor();
  }

  /** The cells whose spoken names have a word. */
  async marked(word: string): Promise<string[]> {
    const names = await this.#read('[data-cell]', 'aria-label');
    return names.flatMap((name) => (name.split(', ').includes(word) ? name.split(',')[0]! : [])).sort();
  }

  status(): Promise<string> {
    return this.text('.headline');
  }

  moves(): Promise<string> {
    return this.text('.moves li');
  }

  /** The text, or an attribute, of what a CSS selector matches outside shadow roots. A locator would load 300 KB. */
  #read(selector: string, attribute?: string): Promise<string[]> {
    return this.page.evaluate(
      ([css, name]) =>
        [...document.querySelectorAll(css)].map((each) => (name ? each.getAttribute(name) : each.textContent)!),
      [selector, attribute] as const,
    );
  }
}
