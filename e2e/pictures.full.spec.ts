import { expect, test } from '@playwright/test';
import { launchFirefox } from './support/engines/firefox';
import { Learner } from './support/engines/learner';
import { launchWebKit } from './support/engines/webkit';
import { FRAME_PLACE, SCENES, shareUnlike } from './support/pictures';

/** Keeps the next file that the page offers as `offered`, in place of downloading it. */
const KEEP_FILE = `(() => {
  window.offered = '';
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => { offered = reader.result.split(',')[1]; };
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
})()`;

for (const [engine, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${engine} saves what is on screen`, async ({ baseURL }) => {
    const browser = await launch();
    const learner = new Learner(browser, baseURL);
    try {
      await learner.open('lessons/hello-world/');
      for (const [index, [name, { html, area }]] of Object.entries(SCENES).entries()) {
        await learner.run(html.replace("'drawn'", `'drawn ${index}'`));
        await learner.sees('[role="log"]').toContain(`drawn ${index}`);
        await learner.finds(`document.querySelector('.screen').ariaBusy`).toBe('false');
        await browser.evaluate(KEEP_FILE);
        await learner.click('Export');
        await learner.click('Save PNG');
        await learner.finds('offered').not.toBe('');
        const picture = Buffer.from(await browser.evaluate<string>('offered'), 'base64');
        await browser.press('Escape');
        const unlike = async () =>
          shareUnlike(
            picture,
            await browser.screenshot(),
            await browser.evaluate(FRAME_PLACE),
            area,
          );
        await expect.poll(unlike, { message: name }).toBeLessThan(0.005);
      }
    } finally {
      await browser.close();
    }
  });
}
