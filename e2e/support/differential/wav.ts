const RATE = 8000;

/** A square wave as the address of a WAV file, with 8 bits and one channel. */
export function beepAddress(seconds: number): string {
  const samples = Buffer.from(
    Array.from({ length: seconds * RATE }, (_, i) => (i % 20 < 10 ? 96 : 160)),
  );
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ');
  header.write('data', 36);
  const words = {
    4: 36 + samples.length,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE,
    32: 0x80001,
    40: samples.length,
  };
  for (const [at, word] of Object.entries(words)) header.writeUInt32LE(word, Number(at));
  return `data:audio/wav;base64,${Buffer.concat([header, samples]).toString('base64')}`;
}
