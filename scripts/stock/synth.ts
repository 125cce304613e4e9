// A small synthesiser: notes and puffs of noise, mixed, levelled and written as a WAV file.
import { seededRandom } from '../../src/sandbox/random';

const RATE = 22_050;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.02;
/** The root mean square of a sound's loudest tenth of a second, which is about what an ear judges. */
const LOUDNESS = 0.16;

/** The strength of each harmonic. A few harmonics keep the character of a wave and lose its rasp. */
export const TIMBRES = {
  pure: [1],
  bell: [1, 0.3, 0.08, 0.1],
  reed: [1, 0, 0.3, 0, 0.12],
  brass: [1, 0.5, 0.28, 0.14, 0.06],
};

export interface Voice {
  /** In seconds. */
  at?: number;
  lasts: number;
  /** In hertz, at its start and its end. For noise, it is where the highs are cut off. */
  pitch: [from: number, to?: number];
  timbre: number[] | 'noise';
  level?: number;
  /** How fast it dies away. It ends at e to the minus this. */
  decay?: number;
  /** How far the pitch wavers, as a fraction. */
  vibrato?: number;
}

function addVoice(mix: Float64Array, voice: Voice): void {
  const { at = 0, lasts, pitch, timbre, level = 1, decay = 3, vibrato = 0 } = voice;
  const [from, to = from] = pitch;
  const wave = timbre === 'noise' ? noise() : tone(timbre);
  const start = Math.floor(at * RATE);
  for (let index = 0; index < Math.floor(lasts * RATE); index++) {
    const time = index / RATE;
    const hertz = from * (to / from) ** (time / lasts) * (1 + vibrato * Math.sin(time * 50));
    const edge = Math.min(1, time / ATTACK_SECONDS, (lasts - time) / RELEASE_SECONDS);
    const envelope = Math.sin((edge * Math.PI) / 2) ** 2 * Math.exp((-decay * time) / lasts);
    mix[start + index] = (mix[start + index] ?? 0) + level * envelope * wave(hertz);
  }
}

/** Gives the next sample at a pitch. */
type Wave = (hertz: number) => number;

function tone(harmonics: number[]): Wave {
  let phase = 0;
  return (hertz) => {
    phase += (2 * Math.PI * hertz) / RATE;
    return harmonics.reduce(
      (sum, strength, index) => sum + strength * Math.sin(phase * (index + 1)),
      0,
    );
  };
}

function noise(): Wave {
  const random = seededRandom(1);
  let [once, twice] = [0, 0];
  return (hertz) => {
    const share = 1 - Math.exp((-2 * Math.PI * hertz) / RATE);
    once += share * (random() * 2 - 1 - once);
    twice += share * (once - twice);
    // Cutting off the highs takes away power, which this gives back.
    return (2 * twice) / Math.sqrt(share);
  };
}

function loudnessOf(samples: Float64Array): number {
  const span = RATE / 10;
  let [energy, most] = [0, 0];
  for (const [index, sample] of samples.entries()) {
    energy += sample ** 2 - (samples[index - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / span);
}

/** A mono, 16-bit WAV file. Throws if a sample would clip. */
export function wavOf(voices: Voice[]): Buffer {
  const seconds = Math.max(...voices.map(({ at = 0, lasts }) => at + lasts));
  const mix = new Float64Array(Math.ceil(seconds * RATE));
  for (const voice of voices) addVoice(mix, voice);
  const gain = LOUDNESS / loudnessOf(mix);

  const file = Buffer.alloc(44 + mix.length * 2);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20); // Plain samples
  file.writeUInt16LE(1, 22); // One channel
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28);
  file.writeUInt16LE(2, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(mix.length * 2, 40);
  for (const [index, sample] of mix.entries())
    file.writeInt16LE(Math.round(sample * gain * 32_767), 44 + index * 2);
  return file;
}
