import { LARGEST_SIDE } from '../../core/largest-side';
import type { PictureCommands } from '../../core/picture-commands';
import type { Run } from '../run';
import type { ToolHost } from '../tool-host';
import { blankColourOf } from './blank';
import { paintScene } from './picture/paint-scene';
import { addressOf } from './picture/painting';
import { type Scene, sceneIn } from './picture/scene';
import { isKnownWebGl, keepWebGlPictures } from './picture/webgl';

export function pictureCommands({ current, watchers }: ToolHost): PictureCommands {
  keepWebGlPictures();
  let sawStart = false;
  watchers.push({
    starting() {
      sawStart = true;
    },
  });

  /** WebGL may have drawn once, before the tools came, and been wiped since. */
  const mayBeWiped = ({ options, page }: Run, { canvases }: Scene): boolean =>
    !sawStart &&
    canvases.some((canvas) => canvas !== page.context?.canvas) &&
    !canvases.some(isKnownWebGl) &&
    options.program.scripts.some(({ code }) => code.includes('webgl'));

  return {
    async blankColour() {
      const { run } = current();
      const scene = sceneIn(run.page.size());
      return mayBeWiped(run, scene) ? undefined : await blankColourOf(scene);
    },
    async picture(longestSide = LARGEST_SIDE) {
      const { run } = current();
      const scene = sceneIn(run.page.size(), run.page.spareCanvas);
      if (mayBeWiped(run, scene)) return '';
      return addressOf((await paintScene(scene, longestSide)).canvas);
    },
  };
}
