import { expect, test } from 'vitest';
import { EFFECT_WORDS } from './effect-words';

test.each([
  'save()',
  'p.save()',
  "img.save('cat', 'png')",
  "saveCanvas('art')",
  'saveJSON(data, name)',
  "createWriter('a.txt')",
  "link.download = 'a.png'",
  'fullscreen(!fullscreen())',
  'canvas.requestFullscreen()',
  'clearStorage()',
  'localStorage.best',
])('%s may have an effect', (code) => expect(code).toMatch(EFFECT_WORDS));

test.each([
  'ctx.save()',
  'this.ctx.save()',
  'context.save()',
  'drawingContext.save()',
  'autosave()',
])('%s has none', (code) => expect(code).not.toMatch(EFFECT_WORDS));
