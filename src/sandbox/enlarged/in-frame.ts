// Goes into the sandboxes of /play/, ahead of the runtime.
import { sharpenCanvas } from './sharpen';
import { TOUCH_STYLES } from './touch-styles';

sharpenCanvas();
document.querySelector('style')?.append(TOUCH_STYLES);
