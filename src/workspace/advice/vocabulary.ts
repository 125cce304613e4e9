import { type VocabularyText, vocabularyText } from '../../i18n/vocabulary';
import type { Members } from './members';

export interface Help {
  text: string;
  example: string;
}

type Group = keyof VocabularyText;

const EXAMPLES: { [G in Group]: Record<keyof VocabularyText[G], string> } = {
  context: {
    fillStyle: "ctx.fillStyle = 'tomato';",
    strokeStyle: "ctx.strokeStyle = 'navy';",
    lineWidth: 'ctx.lineWidth = 4;',
    lineCap: "ctx.lineCap = 'round';",
    font: "ctx.font = '24px sans-serif';",
    textAlign: "ctx.textAlign = 'center';",
    globalAlpha: 'ctx.globalAlpha = 0.5;',
    fillRect: 'ctx.fillRect(x, y, width, height);',
    strokeRect: 'ctx.strokeRect(x, y, width, height);',
    clearRect: 'ctx.clearRect(0, 0, 400, 400);',
    fillText: "ctx.fillText('Hello', x, y);",
    strokeText: "ctx.strokeText('Hello', x, y);",
    beginPath: 'ctx.beginPath();',
    closePath: 'ctx.closePath();',
    moveTo: 'ctx.moveTo(x, y);',
    lineTo: 'ctx.lineTo(x, y);',
    arc: 'ctx.arc(x, y, radius, 0, Math.PI * 2);',
    ellipse: 'ctx.ellipse(x, y, 40, 20, 0, 0, Math.PI * 2);',
    rect: 'ctx.rect(x, y, width, height);',
    fill: 'ctx.fill();',
    stroke: 'ctx.stroke();',
    save: 'ctx.save();',
    restore: 'ctx.restore();',
    translate: 'ctx.translate(x, y);',
    rotate: 'ctx.rotate(Math.PI / 2);',
    scale: 'ctx.scale(2, 2);',
    drawImage: 'ctx.drawImage(picture, x, y);',
  },
  Math: {
    PI: 'const fullTurn = Math.PI * 2;',
    random: 'const x = Math.random() * 400;',
    floor: 'Math.floor(2.9); // 2',
    ceil: 'Math.ceil(2.1); // 3',
    round: 'Math.round(2.5); // 3',
    abs: 'Math.abs(-3); // 3',
    sign: 'Math.sign(-8); // -1',
    min: 'Math.min(7, 5); // 5',
    max: 'Math.max(7, 5); // 7',
    sqrt: 'Math.sqrt(9); // 3',
    pow: 'Math.pow(2, 3); // 8',
    hypot: 'Math.hypot(3, 4); // 5',
    sin: 'const vy = Math.sin(angle) * speed;',
    cos: 'const vx = Math.cos(angle) * speed;',
    atan2: 'const angle = Math.atan2(dy, dx);',
  },
  array: {
    length: '[4, 5, 6].length; // 3',
    push: 'balls.push(ball);',
    pop: 'const last = balls.pop();',
    shift: 'const first = balls.shift();',
    unshift: 'balls.unshift(ball);',
    splice: 'balls.splice(index, 1);',
    slice: 'const firstThree = balls.slice(0, 3);',
    at: 'const last = balls.at(-1);',
    forEach: 'balls.forEach((ball) => draw(ball));',
    map: 'const xs = balls.map((ball) => ball.x);',
    filter: 'balls = balls.filter((ball) => ball.y < 400);',
    find: 'const big = balls.find((ball) => ball.radius > 20);',
    some: 'balls.some((ball) => ball.y > 400);',
    every: 'balls.every((ball) => ball.y < 400);',
    reduce: '[1, 2, 3].reduce((sum, n) => sum + n, 0); // 6',
    includes: '[4, 5, 6].includes(5); // true',
    indexOf: '[4, 5, 6].indexOf(5); // 1',
  },
  global: {
    setInterval: 'setInterval(step, 1000 / 60);',
    setTimeout: 'setTimeout(explode, 2000);',
    requestAnimationFrame: 'requestAnimationFrame(step);',
    addEventListener: "addEventListener('keydown', (event) => console.log(event.code));",
    getContext: "const ctx = canvas.getContext('2d');",
    querySelector: "const canvas = document.querySelector('canvas');",
    log: "console.log('x is', x);",
  },
};

const GROUPS: Record<Members['owner'] | 'none', Group[]> = {
  context: ['context'],
  Math: ['Math'],
  array: ['array'],
  builtIn: ['global'],
  object: [],
  unknown: ['array', 'global'],
  none: ['global'],
};

/** A line of help for a name that follows a dot after `owner`, or that stands alone. */
export function helpFor(name: string, owner: Members['owner'] | 'none'): Help | undefined {
  const group = GROUPS[owner].find((each) => Object.hasOwn(EXAMPLES[each], name));
  if (!group) return undefined;
  return {
    text: Reflect.get(vocabularyText()[group], name),
    example: Reflect.get(EXAMPLES[group], name),
  };
}

export function exampleOf(contextMethod: string): string | undefined {
  return helpFor(contextMethod, 'context')?.example;
}
