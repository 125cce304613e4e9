// Contents for the tests. The files in fixtures/ hold these very values.

import { makeHandIn } from '../src/features/classroom/hand-in';
import type {
  Assignment,
  Feedback,
  HandIn,
  SharedProgram,
} from '../src/features/links/format/contents';

export const HOME = 'https://www.example-school.sch.uk/fledge/ja/';

export const program: SharedProgram = {
  seed: 4_000_000_000,
  lesson: 'canvas',
  files: [
    { name: 'main.js', text: "const ctx = document.querySelector('canvas').getContext('2d');\n" },
    { name: 'ことば.ts', text: "const greeting: string = '안녕 🐦';\n" },
  ],
};

export const assignment: Assignment = {
  id: 'abc123',
  title: '7B <b>宿題</b>',
  note: 'Two steps.\nThen draw a bird.',
  due: '2031-03-14',
  language: 'en',
  hints: true,
  solutions: false,
  tasks: [{ id: 'bird01', title: 'A bird', text: 'Draw one.', starter: '// Your bird\n' }],
  steps: ['canvas/words', 'canvas/circles'],
  fingerprints: '0a0b',
};

/** Hands in one file for each of the first steps. */
export function handIn(name: string, texts = ['one()', 'two()', 'bird()'], day = 1): HandIn {
  const work = texts.map((text, hints) => ({
    files: [{ name: 'main.js', text }],
    hints,
    solution: hints === 1,
  }));
  return makeHandIn(assignment, name, work, new Date(Date.UTC(2031, 2, day, 12)));
}

export const feedback: Feedback = {
  name: '김민준',
  title: assignment.title,
  comment: 'Well done!',
  steps: [{ title: 'A bird', comment: 'Give it a beak.', program }],
};
