import { expect, test } from './support/workspace-page';

const CALLS = `console.table([{ x: 1, name: 'a' }, { y: true, x: null }]);
console.table({ first: { x: 1, y: 2 }, second: { x: 3, y: undefined } });
console.table([[1, 2], [3, 4, 5]]);
console.table(['a', 2.5]);
console.table({ score: 3, ball: { x: 1 } });
console.table([{ x: 1, y: 2, z: 3 }, { x: 4, z: 6 }], ['z', 'y', 'missing']);
console.table([{ text: '<b>bold</b>' }]);`;

/** Lays out the preview that Chromium makes for its own console. */
function rowsOf({ properties }) {
  const cell = ({ type, value }) => (type === 'string' ? `'${value}'` : value);
  const rows = properties.map((row) => {
    const parts = row.valuePreview?.properties ?? [{ ...row, name: 'Value' }];
    return { index: row.name, cells: new Map(parts.map((part) => [part.name, cell(part)])) };
  });
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  return [
    ['(index)', ...columns],
    ...rows.map(({ index, cells }) => [index, ...columns.map((name) => cells.get(name) ?? '')]),
  ];
}

test('console.table has the rows and columns that Chromium gives it', async ({
  page,
  context,
  workspace,
}) => {
  const session = await context.newCDPSession(page);
  const wanted = [];
  session.on('Runtime.consoleAPICalled', ({ type, args }) => {
    if (type === 'table') wanted.push(rowsOf(args[0].preview));
  });
  await session.send('Runtime.enable');
  await session.send('Runtime.evaluate', { expression: CALLS });
  expect(wanted).toHaveLength(7);

  await workspace.open('playground/');
  await workspace.run(`${CALLS}\nconsole.table('only text');`);
  const tables = workspace.console.getByRole('table');
  await expect(tables).toHaveCount(7);
  const drawn = await tables.evaluateAll((all: HTMLTableElement[]) =>
    all.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent))),
  );
  expect(drawn).toEqual(wanted);
  await expect(workspace.console.getByText('only text')).toBeInViewport();
});

test('a huge table in every frame keeps the page small, and says what it left out', async ({
  workspace,
}) => {
  await workspace.open('playground/');
  await workspace.run(`const rows = new Array(100000).fill({ x: 1, y: 2, vx: 3, vy: 4 });
setInterval(() => console.table(rows), 1000 / 60);`);
  await expect(workspace.console.locator('.omitted').first()).toBeAttached();
  await expect(workspace.console.getByRole('row').last()).toHaveText('… +99900');
  expect(await workspace.console.locator('td, th').count()).toBeLessThan(4000);
});

test('a table whose code cannot be fetched is a line, until the next try', async ({
  context,
  workspace,
}) => {
  await context.route(/RichLines/, (route) => route.abort());
  await workspace.open('playground/');
  await workspace.run('console.table([{ x: 1 }]);');
  await expect(workspace.console.getByRole('alert')).toBeVisible();
  await expect(workspace.console).toContainText('[{ x: 1 }]');
  await context.unroute(/RichLines/);
  await workspace.button('Try again').click();
  await expect(workspace.console.getByRole('table')).toBeVisible();
});
