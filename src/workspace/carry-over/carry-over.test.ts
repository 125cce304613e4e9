import { describe, expect, test } from 'vitest';
import { CourseLearner, stepOf } from '../../../test-support/course-learner';
import { TRIALS_FOR_SEARCH } from './try-changes';

const HOTPINK = ["'gold'", "'hotpink'"];
const BOUNCE = ['x = 0;\n  }', 'vx = -vx;\n  }'];
const SKY = ["'midnightblue'", "'darkgreen'"];
const after = (line, ...more) => [line, [line, ...more].join('\n  ')];
const SUN = "drawCircle(350, 50, 30, 'yellow');";
const SMALL =
  "const small = {\n  x: 300,\n  y: 80,\n  vx: -4,\n  vy: 2,\n  radius: 15,\n  colour: 'lime',\n};";

/** What a step opens with: all its code, and `[reason, code]` for each change that is named. */
async function arrive(learner, step) {
  const { work, notice } = await learner.open(step);
  const left = notice?.changes.map(({ reason, code }) => [reason, code]) ?? [];
  return { code: work.files.map(({ text }) => text).join(''), files: work.files, left };
}

async function withTwoBalls(...more) {
  const learner = new CourseLearner();
  await learner.edit('many-balls/objects', after('radius: 40,', "colour: 'pink',"), [
    "'white'",
    'big.colour',
  ]);
  await learner.edit(
    'many-balls/second-ball',
    ['// Your turn: make a second ball here.', SMALL],
    after('update(big);', 'update(small);'),
    ...more,
  );
  return learner;
}

describe('changes go forward', () => {
  test('a sky colour goes from bouncing-ball into another file of many-balls, and on', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/recap', SKY);
    for (const step of ['many-balls/objects', 'random-balls/centre']) {
      const { files, left } = await arrive(learner, step);
      expect(files[0]).toMatchObject({
        name: 'helpers.js',
        text: expect.stringContaining("fillStyle = 'darkgreen'"),
      });
      expect(left).toEqual([]);
      expect(learner.fetched).toEqual(['bouncing-ball']);
    }
  });

  test('the colours of two objects go into the array that replaces them', async () => {
    const { code, left } = await arrive(await withTwoBalls(), 'many-balls/arrays');
    expect(code).toMatch(
      /radius: 40, colour: 'pink' },\n.*radius: 15, colour: 'lime' },\n.*'aqua'/,
    );
    expect(left).toEqual([]);
  });

  test('so do they beside an extra drawCircle line', async () => {
    const learner = await withTwoBalls(after('update(small);', SUN));
    const { code, left } = await arrive(learner, 'many-balls/arrays');
    expect(code).toMatch(/'pink'.*'lime'/s);
    expect(code).toContain(`update(balls[1]);\n  ${SUN}\n}`);
    expect(left).toEqual([]);
  });

  test('a misspelt call drops only itself of all that was added since the last pass', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE);
    const misspelt = "drawCircel(9, 9, 9, 'red');";
    await learner.edit('bouncing-ball/if', after('paintSky(0.1);', SUN, misspelt, 'drawMoon();'), [
      'setInterval(',
      "function drawMoon() {\n  drawCircle(50, 50, 9, 'white');\n}\n\nsetInterval(",
    ]);
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).toContain(`${SUN}\n  drawMoon();\n`);
    expect(code).toContain('function drawMoon() {');
    expect(left).toEqual([['error', misspelt]]);
  });

  test('a jump from step 1 to step 3 takes the colour and the learner’s own answer', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', HOTPINK, [BOUNCE[0], 'vx *= -1;\n  }']);
    const { code, left } = await arrive(learner, 'bouncing-ball/four-walls');
    expect(code).toMatch(/x < radius\) {\n {4}vx \*= -1;.*radius, 'hotpink'/s);
    expect(left).toEqual([]);
    expect(learner.trialsRun).toBe(3);
  });

  test('each file of the boss comes from the lesson that wrote it', async () => {
    const learner = new CourseLearner();
    await learner.edit('vectors/stage', ['const canvas', '// My stage.\nconst canvas']);
    const fan = stepOf('n-way/recap').starter.map(({ name, text }) => ({
      name,
      text: `${text}// My ${name}\n`,
    }));
    await learner.save('n-way/recap', fan);
    const { code, left } = await arrive(learner, 'boss/ride');
    expect(code.match(/\/\/ My .*/g)).toEqual(['// My stage.', '// My fan.ts']);
    expect([left, learner.fetched, learner.trialsRun]).toEqual([[], ['n-way', 'vectors'], 0]);
  });

  test('a block that is put round the lesson’s lines comes whole', async () => {
    const learner = new CourseLearner();
    const wrapped = 'if (x > 0) {\n    y = y + vy;\n  }';
    await learner.edit(
      'bouncing-ball/if',
      BOUNCE,
      ['y = y + vy;', wrapped],
      after('paintSky(0.1);', 'oops();'),
    );
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).toContain(wrapped);
    expect(left).toEqual([['error', 'oops();']]);
  });

  test('an answer in another place stands in for the solution, and "Your turn" goes', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/gravity', after('paintSky(0.1);', 'vy += gravity;'));
    const { code, left } = await arrive(learner, 'bouncing-ball/else');
    expect(code.match(/.*(\+.*gravity|Your turn).*/g)).toEqual(['  vy += gravity;']);
    expect(left).toEqual([]);
  });

  test('a starter that is broken on purpose takes a line that works, and no other', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE, after('paintSky(0.1);', SUN, 'oops();'));
    const step = stepOf('bouncing-ball/radius');
    const starter = [{ name: 'main.js', text: `${step.starter[0].text}mendMe();\n` }];
    const { code, left } = await arrive(learner, { ...step, starter });
    expect(code).toContain(SUN);
    expect(left).toEqual([['error', 'oops();']]);
  });
});

describe('a change that stays behind is named', () => {
  test('a number that the step sets on purpose, but not the colour beside it', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE, ["20, 'gold'", "35, 'hotpink'"]);
    const { work, notice } = await learner.open('bouncing-ball/radius');
    expect(work.files[0].text).toContain("drawCircle(x, y, radius, 'hotpink');");
    expect(notice.changes).toEqual([
      {
        reason: 'clash',
        step: { key: 'bouncing-ball/if', title: 'Only if' },
        file: 'main.js',
        code: "drawCircle(x, y, 35, 'hotpink');",
        part: { from: 17, to: 19 },
        isRemoval: false,
      },
    ]);
  });

  test.each(['vx = 0;', 'oops(', 'x = 5;'])(
    'the wrong answer %s, which the solution replaces',
    async (answer) => {
      const learner = new CourseLearner();
      await learner.edit('bouncing-ball/if', HOTPINK, [BOUNCE[0], `${answer}\n  }`]);
      const { code, left } = await arrive(learner, 'bouncing-ball/radius');
      expect(code).toBe(stepOf('bouncing-ball/radius').starter[0].text.replace(...HOTPINK));
      expect(left).toEqual([['unfinished', answer]]);
    },
  );

  test('all of a wrong answer, even the part that would do no harm', async () => {
    const learner = new CourseLearner();
    await learner.edit(
      'bouncing-ball/gravity',
      after('pull here.', 'vy = gravity;', 'y = y + vy;'),
    );
    const { files, left } = await arrive(learner, 'bouncing-ball/else');
    expect(files).toEqual(stepOf('bouncing-ball/else').starter);
    expect(left).toEqual([
      ['unfinished', 'vy = gravity;'],
      ['unfinished', 'y = y + vy;'],
    ]);
  });

  test('the solution’s own line, written where it does not work', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/gravity', [
      'setInterval(',
      'vy = vy + gravity;\nsetInterval(',
    ]);
    const { files, left } = await arrive(learner, 'bouncing-ball/else');
    expect(files).toEqual(stepOf('bouncing-ball/else').starter);
    expect(left).toEqual([['unfinished', 'vy = vy + gravity;']]);
  });

  test('an answer that was spoilt after it passed', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE);
    await learner.edit('bouncing-ball/if', HOTPINK, ['vx = -vx;', 'vx = vx;']);
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).toMatch(/vx = -vx;.*'hotpink'/s);
    expect(left).toEqual([['unfinished', 'vx = vx;']]);
  });

  test('the other half of a right answer, when one half clashes', async () => {
    const learner = new CourseLearner();
    // The step rewrites the `if` for the sides, and here that has taken over the ceiling's work.
    const both = 'if (x > 400 - radius || x < radius || (y < radius && !(vy = -vy))) {';
    const floor = "if (y + radius > 400) {\n    vy = -vy;\n    console.log('Boing!');\n  }";
    await learner.edit(
      'bouncing-ball/four-walls',
      ['if (x > 400 - radius || x < radius) {', both],
      ['// Your turn: bounce off the floor and the ceiling.', floor],
    );
    const { files, left } = await arrive(learner, 'bouncing-ball/direction');
    expect(files).toEqual(stepOf('bouncing-ball/direction').starter);
    expect(left).toEqual([
      ['clash', both],
      ['dependent', 'if (y + radius > 400) {'],
    ]);
  });

  test.each([
    ['a paste of 3,000 lines', 'oops();\n'.repeat(3000)],
    ['a string of 400 kB', `oops('${'a'.repeat(400_000)}');`],
    ['a comment that never ends', '/* oops'],
  ])('%s', async (_, text) => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE);
    await learner.edit('bouncing-ball/if', after('paintSky(0.1);', text));
    const { files, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(files).toEqual(stepOf('bouncing-ball/radius').starter);
    expect(left).toEqual([[expect.any(String), expect.stringContaining('oops')]]);
  });

  test('a change that would pass the step’s goal for the learner', async () => {
    const learner = await withTwoBalls();
    const third = 'update(balls[2]);';
    await learner.edit(
      'many-balls/second-ball',
      after('update(small);', `if (typeof balls === 'object') ${third}`),
    );
    const { code, left } = await arrive(learner, 'many-balls/arrays');
    expect(code).not.toContain(third);
    expect(left).toEqual([['solves', expect.stringContaining(third)]]);
  });

  test('a change with which the step’s goal could not be passed', async () => {
    const haze = 'paintSky(0.05);';
    const learner = await withTwoBalls(after('update(small);', haze));
    const { code, left } = await arrive(learner, 'many-balls/loop');
    expect(code).toMatch(/'pink'.*'lime'/s);
    expect(left).toEqual([['blocks', haze]]);
  });

  test('a change in a file that the next lesson does not take', async () => {
    const learner = new CourseLearner();
    const marked = stepOf('cohesion/recap').starter.map((file) =>
      file.name === 'centre.js' ? { ...file, text: `// Mine.\n${file.text}` } : file,
    );
    await learner.save('cohesion/recap', marked);
    expect((await arrive(learner, 'separation/weights')).left).toEqual([['clash', '// Mine.']]);
  });

  test('a change made on going back, once a later step has code of its own', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE, HOTPINK);
    await learner.edit('bouncing-ball/radius', ['let x = 30', 'let x = 50']);
    await learner.edit('bouncing-ball/if', SKY);
    for (const step of ['bouncing-ball/radius', 'bouncing-ball/four-walls']) {
      const { code, left } = await arrive(learner, step);
      expect(code).toMatch(/let x = 50.*'hotpink'/s);
      expect(left).toEqual([['late', "ctx.fillStyle = 'darkgreen';"]]);
    }
  });

  test('the code of a draft that may have frozen the page, which is never played', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE, after('paintSky(0.1);', SUN, '// A sun.'));
    learner.services.hasFrozen = async (key) => key === 'bouncing-ball/if';
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).toContain('// A sun.');
    expect([left, learner.trialsRun]).toEqual([[['frozen', SUN]], 0]);
  });

  test('each of more broken lines than there are trials for', async () => {
    const learner = new CourseLearner();
    const lines = Array.from({ length: 200 }, (_, index) => `oops${index}();`);
    await learner.edit('bouncing-ball/if', BOUNCE, after('paintSky(0.1);', ...lines));
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).not.toContain('oops');
    expect(left.map(([, line]) => line)).toEqual(lines);
    expect(learner.trialsRun).toBeLessThanOrEqual(TRIALS_FOR_SEARCH);
  });
});

describe('what is no change of the learner’s', () => {
  test('the solution, which costs no trial', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE);
    const { files, left } = await arrive(learner, 'bouncing-ball/radius');
    expect([files, left, learner.trialsRun]).toEqual([
      stepOf('bouncing-ball/radius').starter,
      [],
      0,
    ]);
  });

  test('the starter, after a pass and Reset', async () => {
    const learner = new CourseLearner();
    await learner.edit('bouncing-ball/if', BOUNCE);
    await learner.save('bouncing-ball/if', stepOf('bouncing-ball/if').starter);
    await learner.edit('bouncing-ball/if', HOTPINK);
    const { code, left } = await arrive(learner, 'bouncing-ball/radius');
    expect(code).toMatch(/vx = -vx;.*'hotpink'/s);
    expect(left).toEqual([]);
  });

  test.each([
    ['ja', 'en', '// ぼくの太陽'],
    ['en', 'ko', '// My sun'],
    ['ko', 'ja', '// 나의 해'],
  ])('the comments of a draft begun in %s and carried on in %s', async (first, second, own) => {
    const learner = new CourseLearner();
    learner.language = first;
    await learner.edit('many-balls/second-ball', [
      'function paintSky',
      `${own}\nfunction paintSky`,
    ]);
    learner.language = second;
    const { code, left } = await arrive(learner, 'many-balls/arrays');
    const starter = stepOf('many-balls/arrays', second)
      .starter.map(({ text }) => text)
      .join('');
    expect(code).toBe(starter.replace('function paintSky', `${own}\n$&`));
    expect(left).toEqual([]);
  });
});
