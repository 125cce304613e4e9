// Plays the finished shooter through its keys and pointer, as a person would.
import { describe, expect, test } from 'vitest';
import { type Simulation, simulate } from '../../test-support/simulate';

interface Point {
  x: number;
  y: number;
}

interface Thing extends Point {
  radius: number;
  health: number;
  segments?: Point[];
}

interface Game {
  state: string;
  wave: number;
  lives(): number;
  arena: { player: Point; enemies: Thing[]; bullets: Thing[]; score: number };
}

interface Controls {
  start(): void;
  /** Fires, and flies in a direction whose parts are -1, 0 or 1. */
  hold(direction: Point): void;
  letGo(): void;
}

const gameOf = (run: Simulation) => run.names.game as Game;

/** The pilot decides ten times a second, and expects things to fly straight. */
const THINKING_FRAMES = 6;
const SHIP_SPEED = 3;
const DIRECTIONS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));

function keys(run: Simulation): Controls {
  const set = (code: string, down: boolean) => (down ? run.keyDown(code) : run.keyUp(code));
  const press = ({ x, y }: Point, fire: boolean) => {
    set('ArrowLeft', x < 0);
    set('ArrowRight', x > 0);
    set('ArrowUp', y < 0);
    set('ArrowDown', y > 0);
    set('Space', fire);
  };
  return {
    start() {
      run.keyDown('Enter');
      run.keyUp('Enter');
    },
    hold: (direction) => press(direction, true),
    letGo: () => press({ x: 0, y: 0 }, false),
  };
}

function pointer(run: Simulation): Controls {
  let down = false;
  return {
    start() {
      run.press(200, 350);
      run.release();
    },
    hold({ x, y }) {
      const { player } = gameOf(run).arena;
      const reach = SHIP_SPEED * THINKING_FRAMES;
      (down ? run.pointer : run.press)(player.x + x * reach, player.y + y * reach);
      down = true;
    },
    letGo() {
      run.release();
      down = false;
    },
  };
}

function chooseDirection({ arena }: Game, before: Map<Thing, Point>): Point {
  const velocity = (thing: Thing) => {
    const last = before.get(thing) ?? thing;
    return { vx: thing.x - last.x, vy: thing.y - last.y };
  };
  const dangers = [...arena.bullets, ...arena.enemies].flatMap((thing) => [
    { x: thing.x, y: thing.y, radius: thing.radius, ...velocity(thing) },
    ...(thing.segments ?? []).map(({ x, y }) => ({ x, y, radius: 3, vx: 0, vy: 0 })),
  ]);
  const { player } = arena;
  const prey = arena.enemies.find(({ health, y }) => Number.isFinite(health) && y > 0);
  const aim = prey ? prey.x + (velocity(prey).vx * (player.y - prey.y)) / 9 : 200;

  const cost = (direction: Point): number => {
    const at = (frame: number) => {
      const travel = Math.min(frame, THINKING_FRAMES) * SHIP_SPEED;
      return { x: player.x + direction.x * travel, y: player.y + direction.y * travel };
    };
    const end = at(THINKING_FRAMES);
    let total = Math.abs(end.x - Math.min(370, Math.max(30, aim))) + Math.abs(end.y - 330);
    for (let frame = 1; frame <= 14; frame++) {
      const ship = at(frame);
      for (const { x, y, vx, vy, radius } of dangers) {
        const room = Math.hypot(x + vx * frame - ship.x, y + vy * frame - ship.y) - radius;
        if (room < 12) total += ((12 - room) * 200) / frame;
      }
    }
    return total;
  };
  const costs = DIRECTIONS.map(cost);
  return DIRECTIONS[costs.indexOf(Math.min(...costs))];
}

function playToEnd(run: Simulation, turn: (before: Map<Thing, Point>) => void): void {
  for (let frame = 0; frame < 12_000 && gameOf(run).state === 'playing'; frame += THINKING_FRAMES) {
    run.step(THINKING_FRAMES - 1);
    const { bullets, enemies } = gameOf(run).arena;
    const before = new Map([...bullets, ...enemies].map((t) => [t, { x: t.x, y: t.y }]));
    run.step();
    turn(before);
  }
}

function expectFresh(game: Game): void {
  expect([game.state, game.lives(), game.arena.score, game.wave]).toEqual(['playing', 3, 0, 0]);
  expect(game.arena.bullets).toEqual([]);
}

describe.each([
  ['keys', keys],
  ['pointer', pointer],
])('by %s', (_, controlsFor) => {
  test('the game waits, is lost, restarts, is won and restarts again', async () => {
    const run = await simulate('boss');
    const controls = controlsFor(run);
    run.step(60);
    expect([gameOf(run).state, gameOf(run).wave]).toEqual(['ready', 0]);

    controls.start();
    expectFresh(gameOf(run));
    playToEnd(run, () => {});
    expect([gameOf(run).state, gameOf(run).lives()]).toEqual(['lost', 0]);

    controls.start();
    expectFresh(gameOf(run));
    playToEnd(run, (before) => controls.hold(chooseDirection(gameOf(run), before)));
    const { state, arena } = gameOf(run);
    expect(state).toBe('won');

    // Fire is still held: that must neither restart the game nor pay the bonus again.
    const { score } = arena;
    expect(score).toBeGreaterThan(1500);
    run.step(60);
    expect([gameOf(run).state, arena.score]).toEqual(['won', score]);

    controls.letGo();
    controls.start();
    expectFresh(gameOf(run));
  });

  test('holding fire without dodging loses', async () => {
    const run = await simulate('boss');
    const controls = controlsFor(run);
    controls.start();
    playToEnd(run, () => controls.hold({ x: 0, y: 0 }));
    expect(gameOf(run).state).toBe('lost');
  });
});
