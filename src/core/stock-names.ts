// The pictures and sounds that any program may load by name. Links and saved programs hold only
// the name, so one that has been published never changes or goes.

/** In the picker's order. `-1` and `-2` are two frames of one creature. */
export const STOCK_PICTURES = [
  'hero-1',
  'hero-2',
  'cat-1',
  'cat-2',
  'bird-1',
  'bird-2',
  'bee-1',
  'bee-2',
  'fish-1',
  'fish-2',
  'alien-1',
  'alien-2',
  'ghost',
  'frog',
  'star',
  'heart',
  'coin',
  'gem',
  'key',
  'flag',
  'balloon',
  'apple',
  'cherry',
  'basket',
  'mushroom',
  'flower',
  'tree',
  'cloud',
  'sun',
  'rock',
  'grass',
  'brick',
  'pipe',
  'spikes',
  'ball',
  'paddle',
  'bomb',
  'spark',
  'rocket',
  'laser',
  'ufo',
  'planet',
] as const;

export const STOCK_SOUNDS = [
  'coin',
  'jump',
  'flap',
  'bounce',
  'pop',
  'click',
  'hit',
  'laser',
  'boom',
  'power',
  'win',
  'lose',
] as const;

export const STOCK_NAMES: string[] = [
  ...STOCK_PICTURES.map((stem) => `${stem}.png`),
  ...STOCK_SOUNDS.map((stem) => `${stem}.wav`),
];

export const stockTypeOf = (name: string): string =>
  name.endsWith('.png') ? 'image/png' : 'audio/wav';
