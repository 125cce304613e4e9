import { linkTo } from '../src/features/links/addresses';
import { pack } from '../src/features/links/format/pack';
import { WORKING_PROGRAMS } from '../test-support/working-programs';
import { launchFirefox } from './support/engines/firefox';
import { launchWebKit } from './support/engines/webkit';
import { expectAdviceToAgreeWith } from './support/real-browser';
import { expect, test } from './support/workspace-page';

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`advice agrees with ${name} on the window's names, colours and canvases`, async ({
    baseURL,
  }) => {
    const browser = await launch();
    try {
      await browser.goto(`${baseURL}no-such-page/`);
      const [drawsOnLongest] = await expectAdviceToAgreeWith(browser);
      expect(drawsOnLongest).toBe(true);
    } finally {
      await browser.close();
    }
  });
}

for (const { title, files } of WORKING_PROGRAMS) {
  test(`${title} runs with no problem`, async ({ workspace }) => {
    await workspace.open(linkTo('', 'program', await pack('program', { seed: 1, files })));
    await expect(workspace.frame).toBeVisible();
    await workspace.expectNoProblems();
  });
}
