import { launchFirefox } from './support/engines/firefox';
import { Learner } from './support/engines/learner';
import { launchWebKit } from './support/engines/webkit';
import { test } from './support/own-server';

// Firefox remembers a failed import, and WebKit a failed preload, until the page is reloaded.
for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} opens a dialog after its chunk, a shared chunk and its words have failed`, async ({
    server,
  }) => {
    const browser = await launch();
    const learner = new Learner(browser, server.home);
    try {
      const files = ['ShareDialog', 'Dialog', 'share.en'];
      const refuse = (names: string[]) => {
        server.filtered = new RegExp(`_astro/(${names.join('|')})\\.`);
      };
      refuse(files);
      await learner.open('playground/');
      for (const [index] of files.entries()) {
        refuse(files.slice(index));
        await learner.click('Share');
        await learner.sees('#download-failed:not([hidden])').toContain('try again');
        await browser.click('//*[@id="download-failed"]/button');
      }
      server.filtered = undefined;
      await learner.click('Share');
      await learner.sees('dialog[open]').toContain('Link');
    } finally {
      await browser.close();
    }
  });
}
