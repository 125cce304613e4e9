import { chromium } from 'playwright-core';
import { type Harness, openHarness } from '../verify/harness';
import { launchOptions } from './browser';

/** Starts a browser for as long as `work` takes. */
export async function withHarness<T>(work: (harness: Harness) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(await openHarness(await browser.newPage()));
  } finally {
    await browser.close();
  }
}
