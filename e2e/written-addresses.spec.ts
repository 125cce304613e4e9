import { BarePage } from './support/differential/venues';
import { driveChromium } from './support/engines/chromium';
import { drop, square } from './support/import';
import { expect, test } from './support/time';

const SCRIPT = `var entries = [];
const card = Object.assign(new Image(), { src: 'red card.png' });
const table = document.body.appendChild(document.createElement('div'));
table.innerHTML = '<img src="red card.png"><p>src="red card.png"</p>';
table.insertAdjacentHTML('beforeend', "<img class=back src='red card.png'>");
table.style.backgroundImage = "url('red card.png')";
setTimeout(async () => {
  const backdrop = Object.assign(new Image(), { src: /"(.*)"/.exec(getComputedStyle(table).backgroundImage)[1] });
  const pictures = [card, ...table.querySelectorAll('img')];
  await Promise.all([backdrop, ...pictures].map((each) => each.decode()));
  entries = [backdrop.width, table.textContent,
    ...pictures.map((each) => [each.width, each.getAttribute('src'), each.src.endsWith('/red%20card.png')])];
}, 50);`;

test('pictures named in written markup and styles are found, and keep their names', async ({
  page,
  workspace,
  time,
}) => {
  const project = { 'script.js': SCRIPT, 'red card.png': await square('red') };
  const bare = await BarePage.with(await driveChromium(page), project, async (it) => {
    await it.finds('entries.length').toBe(5);
    return it.read('entries');
  });
  await workspace.open('playground/');
  await drop(workspace, project);
  await expect.poll(() => time.read('entries')).toEqual(bare);
  await workspace.expectNoProblems();
});
