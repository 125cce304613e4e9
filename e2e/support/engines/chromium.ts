import type { Page } from '@playwright/test';
import { type Driver, FRAME } from './driver';

/** A Playwright page, for tests that the other engines also take. */
export async function driveChromium(page: Page): Promise<Driver> {
  const session = await page.context().newCDPSession(page);
  const { mouse, keyboard } = page;
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    async evaluateInFrame(expression) {
      const frame = await (await page.locator(FRAME).elementHandle()).contentFrame();
      return frame.evaluate(expression);
    },
    async perform(gesture) {
      if (gesture.does === 'move') await mouse.move(gesture.x, gesture.y);
      else if (gesture.does === 'wheel') await mouse.wheel(gesture.deltaX, gesture.deltaY);
      else if ('key' in gesture)
        await keyboard[gesture.does === 'keyDown' ? 'down' : 'up'](gesture.key);
      else if ('button' in gesture) {
        const { button, count: clickCount = 1 } = gesture;
        await mouse[gesture.does === 'mouseDown' ? 'down' : 'up']({ button, clickCount });
      } else {
        const { does: type, fingers: touchPoints } = gesture;
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
    },
    click: (xpath) => page.locator(xpath).first().click(),
    press: (...keys) => keyboard.press(keys.join('+')),
    type: (text) => keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}
