// A game's files: its text from `fixtures/`, and pictures and sounds that are made here.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../differential/venues';
import { square } from '../import';

const SAMPLE_RATE = 8000;

/** A tenth of a second of one pitch, as an 8-bit mono WAV file. */
function beep(hertz: number): Uint8Array {
  const samples = Uint8Array.from(
    { length: SAMPLE_RATE / 10 },
    (_, index) => 128 + 60 * Math.sin((2 * Math.PI * hertz * index) / SAMPLE_RATE),
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  header.writeUInt32LE(36 + samples.length, 4);
  // The format's length; PCM in one channel; samples and bytes a second; one byte of 8 bits.
  for (const [index, word] of [16, 0x1_0001, SAMPLE_RATE, SAMPLE_RATE, 0x8_0001].entries())
    header.writeUInt32LE(word, 16 + index * 4);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** Each of `assets` is given a pitch or a colour of its own. */
export async function filesOf(folder: string, assets: string[] = []): Promise<Project> {
  const path = join('e2e/support/games/fixtures', folder);
  const files: Project = {};
  for (const name of readdirSync(path)) files[name] = readFileSync(join(path, name), 'utf8');
  for (const [index, name] of assets.entries()) {
    files[name] = name.endsWith('.wav')
      ? beep(330 + index * 110)
      : await square(`hsl(${index * 40}, 80%, 50%)`);
  }
  return files;
}

/** A bare page must be served this, whereas Fledge has its own. */
export const P5_SOUND: Project = {
  'p5@1/p5.sound.min.js': readFileSync('node_modules/p5/lib/addons/p5.sound.min.js'),
};
