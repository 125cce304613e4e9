import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { type Driver, findCommand, type Key, WINDOW } from './driver';

const PACKAGES = 'webkit2gtk-driver xvfb xauth';

/** WebDriver's code points for keys that type nothing. */
const KEYS: Record<Key, string> = {
  Control: '\uE009',
  Meta: '\uE03D',
  Escape: '\uE00C',
  Home: '\uE011',
  ArrowRight: '\uE014',
  a: 'a',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over classic WebDriver. It has no headless mode, so it gets a screen of its own. */
export async function launchWebKit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(
    findCommand(['xvfb-run'], PACKAGES),
    [
      '--auto-servernum',
      '--server-args=-screen 0 1600x1000x24',
      findCommand(['WebKitWebDriver'], PACKAGES),
      `--port=${port}`,
    ],
    // In a process group of its own, so that the screen and the browser end with it.
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => process.kill(-driver.pid);

  let base = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send('/status')).toPass({ timeout: 60_000 });
    base += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await send('/window/rect', WINDOW);
  } catch (error) {
    stop();
    throw error;
  }

  const find = async (xpath: string) =>
    Object.values(await send('/element', { using: 'xpath', value: xpath }))[0];
  const strike = (chords: string[][]) => {
    const actions = chords.flatMap((keys) => [
      ...keys.map((value) => ({ type: 'keyDown', value })),
      ...keys.toReversed().map((value) => ({ type: 'keyUp', value })),
    ]);
    return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (xpath) => send(`/element/${await find(xpath)}/click`, {}),
    press: (...keys) => strike([keys.map((key) => KEYS[key])]),
    type: (text) => strike([...text.replaceAll('\n', '\uE006')].map((key) => [key])),
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
