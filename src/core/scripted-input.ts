import type { Point } from './drawing';

/** What a check does with a pointer. Positions are relative to the canvas. */
export interface ScriptedPointer extends Point {
  type: 'pointermove' | 'pointerdown' | 'pointerup';
  pointerType: 'mouse' | 'touch';
}

export interface ScriptedKey {
  type: 'keydown' | 'keyup';
  code: string;
}

export type ScriptedInput = ScriptedPointer | ScriptedKey;
