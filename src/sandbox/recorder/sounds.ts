import { intercept } from '../intercept';
import { fileNameOf } from './file-name';

/** Tells `heard` of each sound that starts. A sound that is made, and not loaded, has the name ''. */
export function watchSounds(heard: (name: string) => void): void {
  intercept(HTMLMediaElement.prototype, 'play', (media) => {
    // `play` does nothing to a sound that is under way, unless it has been rewound.
    if (media.paused || media.currentTime === 0) heard(fileNameOf(media));
  });
  // Safari's Lockdown Mode has no Web Audio.
  for (const source of [window.AudioScheduledSourceNode, window.AudioBufferSourceNode]) {
    if (source) intercept(source.prototype, 'start', () => heard(''));
  }
}
