/**
 * What a sandbox that has the tools can say of how it looks. Both go by what is on screen where its
 * canvases are: backgrounds, every canvas, and the HTML over them.
 */
export interface PictureCommands {
  /** The colour that it shows, as `#rrggbb`, if it has a canvas and shows only one. */
  blankColour(): Promise<string | undefined>;
  /**
   * A PNG data URL, of the whole frame if no canvas is in use. It is empty if WebGL's picture went
   * before the tools came.
   */
  picture(longestSide?: number): Promise<string>;
}
