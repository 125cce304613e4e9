// What the recorder saw. docs/check-api.md describes each field.

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Outline extends Point, Box {
  kind: 'circle' | 'rect' | 'line' | 'polygon' | 'path' | 'text' | 'image';
  width: number;
  height: number;
  radius: number;
  points: Point[];
  angle: number;
  origin: Point;
}

export interface Shape extends Outline {
  frame: number;
  colour: string;
  filled: boolean;
  stroked: boolean;
  alpha: number;
  lineWidth: number;
  text?: string;
  font?: string;
  fontSize?: number;
  file?: string;
}

export interface Drawing {
  shapes: Shape[];
  cleared: boolean;
  background?: string;
  erased: number;
  unpainted: number;
  invalid: number;
}

export interface RecordedFrame extends Drawing {
  number: number;
  time: number;
  sounds: string[];
  values: Record<string, unknown>;
}

export interface CanvasSize {
  width: number;
  height: number;
  pixelWidth: number;
  pixelHeight: number;
}
