import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, type WorkspacePage } from './workspace-page';

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];

export const square = (background: string) =>
  sharp({ create: { width: 8, height: 8, channels: 4, background } })
    .png()
    .toBuffer();

/** Drops files, given as name and content, on the editor or its place. */
export async function drop(workspace: WorkspacePage, files: Record<string, string | Uint8Array>) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  const dataTransfer = await workspace.page.evaluateHandle(async (list) => {
    const data = new DataTransfer();
    for (const [name, base64] of list) {
      data.items.add(new File([await (await fetch(`data:;base64,${base64}`)).blob()], name));
    }
    return data;
  }, encoded);
  await workspace.page.locator('.editor').dispatchEvent('drop', { dataTransfer });
}

/** Pastes over the open file's whole text. */
export async function paste(workspace: WorkspacePage, text: string) {
  await workspace.editor.click();
  await workspace.page.keyboard.press('ControlOrMeta+a');
  await workspace.editor.evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    editor.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

/** Reads a pixel of the last canvas in a document, whatever kind of context it has. */
export const pixelSource = (x: number, y: number) => `(() => {
  const probe = new OffscreenCanvas(1, 1).getContext('2d');
  probe.drawImage([...document.querySelectorAll('canvas')].at(-1), ${-x}, ${-y});
  return [...probe.getImageData(0, 0, 1, 1).data];
})()`;

export const expectPixel = (workspace: WorkspacePage, x: number, y: number, colour: number[]) =>
  expect.poll(() => workspace.inProgram(pixelSource(x, y)).catch(() => undefined)).toEqual(colour);

export const news = (workspace: WorkspacePage) => workspace.page.locator('.playground-news');

/** Presses a button that downloads something. */
export async function downloaded(workspace: WorkspacePage, button: string) {
  const [download] = await Promise.all([
    workspace.page.waitForEvent('download'),
    workspace.button(button).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Where a point of the program’s page is on the screen, given that the frame is scaled. */
export async function pointOn(
  workspace: WorkspacePage,
  x: number,
  y: number,
): Promise<[number, number]> {
  const box = await workspace.frame.boundingBox();
  const scale = box.width / (await workspace.frame.evaluate((frame) => frame.offsetWidth));
  return [box.x + x * scale, box.y + y * scale];
}

export async function pointAt(workspace: WorkspacePage, selector: string, across = 0.5) {
  const { x, y, width, height } = await workspace.frame
    .contentFrame()
    .locator(selector)
    .evaluate((element) => element.getBoundingClientRect().toJSON());
  return pointOn(workspace, x + width * across, y + height / 2);
}
