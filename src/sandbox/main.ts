// The whole of what runs inside a sandbox, bundled as one script.
import type { SandboxCommands } from '../protocol/commands';
import { serve } from '../protocol/rpc';
import { isBlank } from './blank';
import { Clock } from './clock';
import { captureInput } from './input-capture';
import { lockDown } from './lockdown';
import { mainCanvas, sizeOf } from './page';
import { Player } from './player';
import { nextTask } from './real-time';
import { Run } from './run';
import { runScript } from './scripts';
import { timeGlobals } from './virtual-time';

const clock = new Clock();
let started: { run: Run; player: Player } | undefined;

function current(): { run: Run; player: Player } {
  if (!started) throw new Error('No program has been started.');
  return started;
}

const commands: SandboxCommands = {
  ping: () => undefined,
  // Waiting for a fresh task keeps the port out of `window.event` while a program runs.
  connect: (port) => serve(port, commands, nextTask),
  async loadLibrary(code) {
    runScript(code);
    await nextTask();
  },
  async start(options) {
    const run = new Run(options, clock);
    started = { run, player: new Player(run) };
    await run.setUp();
  },
  advance: (frames, patience) => current().player.advance(frames, patience),
  play: () => current().player.play(),
  pause: () => current().player.pause(),
  input(input) {
    const { left = 0, top = 0 } = mainCanvas()?.getBoundingClientRect() ?? {};
    current().run.inputs.add(
      'x' in input ? { ...input, x: input.x + left, y: input.y + top } : input,
    );
  },
  report() {
    // A slider's handler or a settled promise may have set a timer since the last tick.
    current().player.wake();
    return current().run.report();
  },
  recorded: () => ({ frames: current().run.recording?.take() ?? [], canvas: sizeOf(mainCanvas()) }),
  evaluate: (source, args) =>
    current().run.evaluate(({ values }) => new Function(`return (${source})`)()(values, ...args)),
  assign: (name, value) => current().run.evaluate((names) => names.assign(name, value)),
  pixels: (...area) =>
    mainCanvas()
      ?.getContext('2d')
      ?.getImageData(...area).data ?? new Uint8ClampedArray(),
  isBlank: () => isBlank(mainCanvas()),
  picture: () => mainCanvas()?.toDataURL() ?? '',
};

lockDown();
Object.assign(window, timeGlobals(clock));
performance.now = () => clock.now;
captureInput((input) => {
  if (!started?.player.playing) return;
  started.run.inputs.add(input);
  started.player.wake();
});
addEventListener('message', function connect({ source, ports: [port] }) {
  if (source !== parent || !port) return;
  removeEventListener('message', connect);
  commands.connect(port);
});
