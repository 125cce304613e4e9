/** What a sandbox that has the tools can say of how it looks. */
export interface PictureCommands {
  /** Whether the canvas looks all one colour. */
  isBlank(): boolean;
  /** The canvas as a PNG data URL. */
  picture(): string;
}
