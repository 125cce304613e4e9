import type { STOCK_SOUNDS } from '../../src/core/stock-names';
import { TIMBRES, type Voice } from './synth';

const { pure, bell, reed, brass } = TIMBRES;

/** The pitch that is some semitones above middle C. The tunes are all in C, so that they agree. */
const note = (semitones: number): number => 261.63 * 2 ** (semitones / 12);

/** Notes one after the other, `gap` seconds apart. */
const run = (notes: number[], gap: number, voice: Omit<Voice, 'pitch'>): Voice[] =>
  notes.map((each, index) => ({ ...voice, at: index * gap, pitch: [note(each)] }));

export const SOUNDS: Record<(typeof STOCK_SOUNDS)[number], Voice[]> = {
  coin: [
    { lasts: 0.08, pitch: [note(19)], timbre: bell, decay: 1 },
    { at: 0.06, lasts: 0.3, pitch: [note(28)], timbre: bell, decay: 4.5, level: 0.8 },
  ],
  jump: [{ lasts: 0.2, pitch: [260, 820], timbre: reed, decay: 2 }],
  flap: [
    { lasts: 0.13, pitch: [500, 2200], timbre: 'noise', decay: 2, level: 0.6 },
    { lasts: 0.12, pitch: [280, 520], timbre: pure, decay: 2 },
  ],
  bounce: [{ lasts: 0.18, pitch: [240, 420], timbre: bell, decay: 3.5, vibrato: 0.08 }],
  pop: [
    { lasts: 0.09, pitch: [380, 1500], timbre: pure, decay: 3 },
    { lasts: 0.025, pitch: [3000], timbre: 'noise', level: 0.2 },
  ],
  click: [{ lasts: 0.06, pitch: [880, 720], timbre: bell, decay: 2.5 }],
  hit: [
    { lasts: 0.18, pitch: [380, 110], timbre: brass },
    { lasts: 0.1, pitch: [2600, 600], timbre: 'noise', level: 0.6 },
  ],
  laser: [
    { lasts: 0.22, pitch: [1600, 260], timbre: reed, decay: 2.5 },
    { lasts: 0.22, pitch: [1630, 250], timbre: pure, level: 0.4 },
  ],
  boom: [
    { lasts: 0.7, pitch: [1500, 120], timbre: 'noise', decay: 4 },
    { lasts: 0.45, pitch: [150, 45], timbre: bell, decay: 4, level: 0.7 },
  ],
  power: run([0, 7, 4, 12, 7, 16, 19, 24], 0.05, { lasts: 0.14, timbre: reed }),
  win: [
    ...run([7, 12, 16, 19], 0.1, { lasts: 0.16, timbre: brass, decay: 2 }),
    ...[16, 19, 24].map(
      (each): Voice => ({
        at: 0.44,
        lasts: 0.55,
        pitch: [note(each)],
        timbre: bell,
        level: 0.7,
        vibrato: 0.004,
      }),
    ),
  ],
  lose: [
    ...run([7, 3, 2], 0.17, { lasts: 0.18, timbre: brass, decay: 1.5 }),
    { at: 0.51, lasts: 0.48, pitch: [note(0), note(-2)], timbre: brass, decay: 2.5, vibrato: 0.02 },
  ],
};
