import type { PictureCommands } from '../../core/picture-commands';
import { mainCanvas } from '../page';
import type { ToolHost } from '../tool-host';
import { isBlank } from './blank';

export function pictureCommands(_host: ToolHost): PictureCommands {
  return {
    isBlank: () => isBlank(mainCanvas()),
    picture: () => mainCanvas()?.toDataURL() ?? '',
  };
}
