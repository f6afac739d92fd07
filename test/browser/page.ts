// What a person does on any page.
import { buffer } from 'node:stream/consumers';
import type { Download, Locator, Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> => button(within, name).click();

export const sees = (page: Page, text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();

export const bytesOf = async (download: Download): Promise<Buffer> => buffer(await download.createReadStream());
