import type { RootContent } from 'mdast';
import { inFile } from '../../core/lesson/lesson-error';
import { firstVariant } from '../../core/lesson/practice';
import { renderBlocks } from '../../core/lesson/render';
import type { Files, Script, SourceFile } from '../../core/program';
import type { LessonData, StepData } from '../../core/task';
import type { Language } from '../../i18n/language';
import { practiceText } from '../../i18n/practice';
import { address } from '../../ui/address';
import type { CourseLesson } from '../course/load';
import { precompileForPage } from '../course/precompile';
import { renderLesson } from '../course/render-lesson';
import { assetsOf, surroundingsOf } from '../course/surroundings';
import { siteCourse } from './course';
import { inheritedFrom } from './inherited';

/** Gives each distinct item one index, since most files are the same from step to step. */
class Pool<T> {
  readonly items: T[] = [];
  private readonly indexes = new Map<string, number>();

  add = (item: T): number => {
    const key = JSON.stringify(item);
    const index = this.indexes.get(key) ?? this.items.push(item) - 1;
    this.indexes.set(key, index);
    return index;
  };
}

const gathered = new WeakMap<CourseLesson, Promise<LessonData>>();

/** All that the browser needs of a lesson, with every starter compiled. */
export function lessonData(lesson: CourseLesson, language: Language): Promise<LessonData> {
  const data = gathered.get(lesson) ?? gather(lesson, language);
  gathered.set(lesson, data);
  return data;
}

async function gather(lesson: CourseLesson, language: Language): Promise<LessonData> {
  // A teacher's own course is in whatever language they wrote it in.
  const hasTranslations = siteCourse(language).lessons.some(({ translation }) => translation);
  const code = new Pool<SourceFile | Script>();
  const indexesOf = (list: Files): number[] => list.map(code.add);

  const steps: StepData[] = [];
  for (const [index, html] of renderLesson(
    lesson,
    siteCourse(language),
    address('', language),
  ).entries()) {
    const step = lesson.steps[index];
    if (!step) continue;
    const { id, title, openFile, shownFiles, restarts, inspect, solution, exercise } = step;
    const compiled = await precompileForPage(firstVariant(step).starter);
    const scripts = 'program' in compiled ? compiled.program.scripts : [];
    // Beside its file, a script costs little once the page is compressed.
    for (const file of step.starter) {
      for (const each of [file, ...scripts.filter(({ name }) => name === file.name)])
        code.add(each);
    }
    steps.push({
      ...html,
      id,
      title,
      openFile,
      shownFiles,
      restarts,
      isProject: step.isProject || undefined,
      untranslated: hasTranslations && step.untranslated,
      inspect,
      exercise,
      goals: exercise?.ask
        ? [{ label: practiceText(language).guessGoal, check: '', messages: {} }]
        : html.goals.map((goal, index) => ({ ...goal, check: step.goals[index]?.check ?? '' })),
      starter: indexesOf(step.starter),
      solution: solution && { files: indexesOf(solution.files), prose: html.solution ?? '' },
      prepared:
        'program' in compiled ? { ...compiled.program, scripts: scripts.map(code.add) } : undefined,
    });
  }
  const { id, title, meter } = lesson;
  return {
    id,
    title,
    meter,
    from: inheritedFrom(lesson, siteCourse(language).lessons),
    steps,
    assets: assetsOf(lesson),
    code: code.items,
  };
}

/** The HTML of Markdown that is no lesson, read from the file at `path`. */
export function renderPage(nodes: RootContent[], path: string, language: Language): string {
  const surroundings = surroundingsOf(path, siteCourse(language), address('', language));
  return inFile(path, () => renderBlocks(nodes, surroundings));
}

/** JSON that is safe inside a script element. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
