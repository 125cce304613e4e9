// Plays the finished bubble and paddle games, with only keys and with only a finger.
import { describe, expect, test } from 'vitest';
import { type Simulation, simulate } from '../../test-support/simulate';

const MINUTE = 3600;
/** A player decides five times a second. */
const THINKING_FRAMES = 12;

function hit(run: Simulation, code: string) {
  run.keyDown(code);
  run.keyUp(code);
}

function tap(run: Simulation, x: number, y: number) {
  run.press(x, y);
  run.release();
}

const popBy = {
  finger: (run, { x, y }) => tap(run, x, y),
  keys(run, { x, y, radius }) {
    const { aim } = run.names;
    const [across, down] = [x - aim.x, y - aim.y];
    if (Math.hypot(across, down) < radius) hit(run, 'Space');
    else if (Math.abs(across) > Math.abs(down)) hit(run, across < 0 ? 'ArrowLeft' : 'ArrowRight');
    else hit(run, down < 0 ? 'ArrowUp' : 'ArrowDown');
  },
};

const paddleBy = {
  finger: {
    serve: (run) => tap(run, 200, 300),
    steer: (run, x) => run.pointer(x, 300),
  },
  keys: {
    serve: (run) => hit(run, 'Space'),
    steer(run, x) {
      const gap = x - run.names.paddle.x;
      (gap < -6 ? run.keyDown : run.keyUp)('ArrowLeft');
      (gap > 6 ? run.keyDown : run.keyUp)('ArrowRight');
    },
  },
};

describe.each(['keys', 'finger'])('by %s alone', (controls) => {
  test('twenty bubbles can be burst in a minute', async () => {
    const run = await simulate('pointer');
    const away = ({ x, y }) => Math.hypot(x - run.names.aim.x, y - run.names.aim.y);
    for (let frame = 0; frame < MINUTE; frame += THINKING_FRAMES) {
      const showing = run.names.bubbles.filter(({ y }) => y > 0 && y < 400);
      const [nearest] = showing.sort((a, b) => away(a) - away(b));
      if (nearest) popBy[controls](run, nearest);
      run.step(THINKING_FRAMES);
    }
    expect(run.names.score).toBeGreaterThanOrEqual(20);
  });

  test('a lost ball can be served again, and kept up ten times', async () => {
    const run = await simulate('keys');
    const { serve, steer } = paddleBy[controls];
    for (let frame = 0; frame < MINUTE && run.names.flying; frame++) run.step();
    expect(run.names.flying).toBe(false);

    serve(run);
    expect([run.names.flying, run.names.score]).toEqual([true, 0]);
    while (run.names.flying && run.names.score < 10) {
      steer(run, run.names.ball.x);
      run.step();
    }
    expect([run.names.score, run.names.paddle.width]).toEqual([10, 60]);
  });
});
