import type { Path } from '../../core/tools';
import { toolsText } from '../../i18n/tools';
import type { Restart } from '../run/run-state';
import type { Scene } from './scene';

/** A path as a program would write it, such as `boids[3].x`. */
export function nameOf([, name = '', ...keys]: Path): string {
  return name + keys.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join('');
}

export function sceneInWords({ count, trails, spread, region, motion, words }: Scene): string {
  const text = toolsText().scene;
  const facts = [
    ...(spread ? [text.spread[spread]] : []),
    text.region[region],
    text.motion[motion],
  ];
  const sentences = [
    ...(count > 0 ? [text.shapes(count, facts)] : []),
    ...(trails > 0 ? [text.trails(trails)] : []),
    ...(words.length > 0 ? [text.words(words)] : []),
  ];
  return sentences.join(' ') || text.empty;
}

export function restartInWords({ unrepeatable, isForAnswer }: Restart = {}): string {
  const text = toolsText();
  if (!unrepeatable) return text.restarted;
  return (isForAnswer ? text.restartedForAnswer : text.restartedForEdit)(unrepeatable);
}
