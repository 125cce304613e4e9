import sharp from 'sharp';
import { stockPath } from '../../src/node/build/libraries';

export const STOCK_FILE = /_astro\/([\w-]+)\.[\w-]+\.(png|wav)$/;

/** Draws the apple by a name that it works out, and logs how long a sound is. */
export const PROGRAM = `const fruit = new Image();
fruit.onload = () => canvas.getContext('2d').drawImage(fruit, 0, 0);
fruit.src = ['apple'][0] + '.png';
const sound = new Audio('pop.wav');
sound.oncanplaythrough = () => console.log(sound.duration.toFixed(2));`;

export async function middleOf(name: string) {
  const middle = { left: 48, top: 48, width: 1, height: 1 };
  return [...(await sharp(stockPath(name)).extract(middle).raw().toBuffer())];
}
