import { chromium } from 'playwright-core';
import { type Ground, openGround } from '../verify/ground';
import { launchOptions } from './browser';

/** Starts a browser for as long as `work` takes. */
export async function withGround<T>(work: (ground: Ground) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(await openGround(await browser.newPage()));
  } finally {
    await browser.close();
  }
}
