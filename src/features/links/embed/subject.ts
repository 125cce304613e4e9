import { type Task, tasksOf } from '../../../core/task';
import { shareText } from '../../../i18n/share';
import { lessonAddress } from '../../../ui/address';
import { fetchLesson } from '../../../workspace/fetch-lesson';
import { linkTo } from '../addresses';
import { findTokens } from '../format/token';
import type { Trouble } from '../page-link';
import { home } from '../share';
import { type OpenedProgram, openPageProgram } from '../shared-program';

/** What an embed shows, and where the whole of it is. */
export interface Subject extends Partial<OpenedProgram> {
  task: Task;
  title: string;
  link: string;
}

/** Reads the fragment, which is a share link's own or `lesson/step`. */
export async function embeddedSubject(): Promise<Subject | { trouble: Trouble | 'noStep' }> {
  if (findTokens(location.hash).length > 0 || !location.hash) {
    const opened = await openPageProgram();
    if ('trouble' in opened) return opened;
    return {
      ...opened,
      title: opened.program.title || shareText().sharedProgram,
      link: linkTo(home(), 'program', location.hash.slice(1)),
    };
  }
  addEventListener('hashchange', () => location.reload());
  // This decodes without throwing, whatever has been done to the address.
  const [key = ''] = new URLSearchParams(location.hash.slice(1)).keys();
  const [id = '', stepId] = key.split('/');
  try {
    const lesson = await fetchLesson(id);
    const step = lesson && tasksOf(lesson).find((task) => !stepId || task.id === stepId);
    if (!step || step.exercise) return { trouble: 'noStep' };
    // What happens in an embed says nothing of the viewer's own draft of the step.
    const task = {
      ...step,
      key: `embed/${step.key}`,
      goals: undefined,
      previous: undefined,
      from: undefined,
    };
    return { task, title: `${lesson.title}: ${step.title}`, link: lessonAddress(step.key) };
  } catch {
    return { trouble: 'offline' };
  }
}
