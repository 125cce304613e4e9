/** A finger that taps or rests on a game must not make it flash, or select it. */
export const TOUCH_STYLES =
  'canvas{-webkit-tap-highlight-color:transparent;-webkit-user-select:none;user-select:none}';
