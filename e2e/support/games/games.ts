// How each game in `fixtures/` is played. Every move waits on the game, and no game punishes a late
// one. What chance has dealt is read, so the end is the same whatever that is.
import type { Player, Point } from './player';

export interface Game {
  folder: string;
  build: string;
  assets?: string[];
  hasTouch?: boolean;
  /** Holds once the game can be played. */
  ready: string;
  play(player: Player): Promise<void>;
  /** Expressions, and the values that the play earns for them. */
  end: Record<string, unknown>;
}

const ARROWS = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };
const arrows = (letters: string): string[] => [...letters].map((letter) => ARROWS[letter]);
const textOf = (id: string) => `document.getElementById('${id}').textContent`;

const crates: Game = {
  folder: 'crates',
  build: 'p5 1 with keyPressed and p5.sound',
  assets: ['scrape.wav'],
  ready: 'scrape && frameCount > 0',
  async play(player) {
    await player.click('canvas');
    await player.press(...arrows('RRRD'));
    await player.holding('Control', () => player.press('z'));
    await player.press(...arrows('LLDDRR'));
  },
  end: { won: true, 'undo.length': 9, pushes: 4 },
};

const golf: Game = {
  folder: 'golf',
  build: 'p5 2 with the mouse',
  assets: ['flag.png'],
  ready: 'flag && hole',
  async play(player) {
    // The ball rolls four times as far as it is pulled.
    const putt = async (stroke: number, towards: Point) => {
      const ball = await player.read<Point>('({ x: ball.x, y: ball.y })');
      const pull = { x: ball.x - (towards.x - ball.x) / 4, y: ball.y - (towards.y - ball.y) / 4 };
      await player.drag(await player.placeOf('canvas', ball), await player.placeOf('canvas', pull));
      await player.until(`strokes === ${stroke} && speed.mag() === 0`);
    };
    await putt(1, { x: -140, y: 260 });
    await putt(2, await player.read('({ x: hole.x, y: hole.y })'));
  },
  end: { sunk: true, strokes: 2, bounces: 1 },
};

const cannon: Game = {
  folder: 'cannon',
  build: 'p5 in instance mode with a slider, a text field and Enter',
  ready: 'game.tower > 0',
  async play(player) {
    const shoot = async (shot: number, fire: () => Promise<void>) => {
      const { tower } = await player.read<{ tower: number }>('game');
      await player.click('#power');
      await player.press('9', 'Backspace', ...String(Math.round(10 * Math.sqrt(tower / 2))));
      await fire();
      await player.until(`game.shots.length === ${shot} && !game.shell`);
    };
    // The first shot falls short. The middle of the slider is the 45° that `shoot` reckons with.
    await player.click('#power');
    await player.press('5', '0', 'Enter');
    await player.until('game.shots.length === 1 && !game.shell');
    await player.click('[type=range]');
    await shoot(2, () => player.press('Enter'));
    await shoot(3, () => player.click('button'));
    await shoot(4, () => player.press('Enter'));
  },
  end: { 'game.result': 'You win', 'game.shots': [60, 45, 45, 45] },
};

const ice: Game = {
  folder: 'ice',
  build: 'setInterval, a Start button over the canvas and a best score',
  ready: 'games === 0',
  async play(player) {
    const slide = async (letter: string, stop: string) => {
      await player.press(...arrows(letter));
      await player.until(stop);
    };
    await player.click('#start');
    await slide('R', 'x === 7 && !dx');
    await slide('D', 'y === 4 && !dy');
    await slide('L', 'x === 1 && !dx');
    await slide('U', 'games === 1');
    await player.click('#start');
    await slide('D', 'games === 2');
  },
  end: { [textOf('score')]: 'Fish: 0 Best: 5', 'localStorage.best': '5' },
};

const stairs: Game = {
  folder: 'stairs',
  build: 'a bare script with delta time and held keys',
  ready: 'seconds > 0',
  async play(player) {
    await player.click('canvas');
    await player.holding('ArrowRight', async () => {
      for (const ground of [380, 340, 300]) {
        await player.until(`hero.blocked && hero.y === ${ground} && hero.vy === 0`);
        await player.press('Space');
      }
      await player.until('won');
    });
  },
  end: { won: true, score: 30, jumps: 3 },
};

const pairs: Game = {
  folder: 'pairs',
  build: 'no canvas, with CSS transitions and animations',
  ready: 'tries === 0',
  async play(player) {
    const letters = await player.read<string[]>('letters');
    const first = (letter: string) => letters.indexOf(letter);
    const matches = [...'ABCD'].flatMap((letter) => [first(letter), letters.lastIndexOf(letter)]);
    for (const [turn, card] of [first('A'), first('B'), ...matches].entries()) {
      await player.until(`tries === ${turn >> 1} && picked.length === ${turn % 2} && !turning`);
      await player.click(`.card:nth-child(${card + 1})`);
    }
  },
  end: { [textOf('message')]: 'All found in 5 tries' },
};

const mines: Game = {
  folder: 'mines',
  build: 'a table with right clicks and Shift-clicks',
  ready: 'cells.length === 25',
  async play(player) {
    const cell = (index: number) =>
      `tr:nth-child(${Math.floor(index / 5) + 1}) td:nth-child(${(index % 5) + 1})`;
    const find = (test: string) => player.read<number>(`cells.findIndex((c) => ${test})`);
    const work = async (test: string, done: string, act: (selector: string) => Promise<void>) => {
      for (let index = await find(test); index >= 0; index = await find(test)) {
        await act(cell(index));
        await player.until(`((c) => ${done})(cells[${index}])`);
      }
    };
    const isHidden = (name: string) => `!${name}.open && !${name}.mine`;
    const hasHiddenNeighbour = `around(c).some((other) => ${isHidden('other')})`;
    await work('c.mine && !c.flag', 'c.flag', (at) => player.click(at, 'right'));
    // A number opens no other cell, so there is always something left to Shift-click for.
    await work(
      `${isHidden('c')} && around(c).some((other) => other.mine) && ${hasHiddenNeighbour} && !startedAt`,
      'c.open',
      (at) => player.click(at),
    );
    await work(`c.open && ${hasHiddenNeighbour}`, `!${hasHiddenNeighbour}`, (at) =>
      player.holding('Shift', () => player.click(at)),
    );
    // Mines may have walled some off.
    await work(isHidden('c'), 'c.open', (at) => player.click(at));
  },
  end: { [textOf('news')]: 'Cleared with 4 mines flagged' },
};

const towers: Game = {
  folder: 'towers',
  build: 'dragging with pointer capture, and Web Audio',
  assets: ['clack.wav'],
  ready: 'clack',
  async play(player) {
    // Each is a disc and a peg. The second is against the rules.
    for (const [disc, peg] of ['12', '22', '21', '11', '32', '10', '22', '12']) {
      const x = 70 + Number(peg) * 130;
      await player.drag(await player.placeOf(`#disc${disc}`), { x, y: 90 });
    }
  },
  end: { [textOf('news')]: 'Done in 7 moves', clacks: 7 },
};

const tiles: Game = {
  folder: 'tiles',
  build: 'touch, and sprites that are decoded',
  assets: [...'12345678'].map((tile) => `tile${tile}.png`),
  hasTouch: true,
  ready: 'sprites.length === 8',
  async play(player) {
    const middle = await player.placeOf('canvas');
    const ways = { L: [-80, 5], R: [80, 5], U: [5, -80], D: [5, 80] };
    for (const way of 'DRULUL') await player.swipe(middle, ...(ways[way] as [number, number]));
  },
  end: { 'board.solved': true, swipes: 6 },
};

const echo: Game = {
  folder: 'echo',
  build: 'async and await, with Audio',
  assets: ['low.wav', 'middle.wav', 'high.wav'],
  ready: `${textOf('news')} === 'Ready'`,
  async play(player) {
    await player.click('#go');
    let heard = 0;
    for (const round of [1, 2, 3]) {
      heard += round;
      for (let note = 0; note < round; note++, heard++) {
        await player.until(`answer && heard === ${heard}`);
        const slip = note === 2 ? 1 : 0;
        const pad = ((await player.read<number>(`tune[${note}]`)) + slip) % 3;
        await player.click(`.pad:nth-of-type(${pad + 1})`);
      }
    }
  },
  end: { [textOf('news')]: 'Wrong! You got 2 rounds', heard: 11 },
};

export const GAMES = [crates, golf, cannon, ice, stairs, pairs, mines, towers, tiles, echo];
