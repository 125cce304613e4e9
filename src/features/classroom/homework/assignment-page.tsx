import { signal } from '@preact/signals';
import { render } from 'preact';
import { element } from '../../../ui/page-data';
import { WorkspaceView } from '../../../workspace/components/WorkspaceView';
import { storeOf } from '../../../workspace/saved-work/browser-store';
import { createWorkspace } from '../../../workspace/site-workspace';
import { ShareAndExport } from '../../files/ShareAndExport';
import { showTrouble } from '../../links/components/LinkTrouble';
import { openPageLink } from '../../links/page-link';
import { stepsOf } from '../steps';
import { AssignmentPane } from './AssignmentPane';
import { HandInButton } from './HandInButton';
import { Homework } from './homework';
import { pupilSeed } from './pupil-variant';

/** The fragment is the assignment's token, then `/3` for its third step. */
const numberInAddress = (): number => Number(/\/(\d+)$/.exec(location.hash)?.[1] ?? 1);

export async function startAssignmentPage(): Promise<void> {
  const pageLink = await openPageLink('assignment');
  if ('trouble' in pageLink) return showTrouble(pageLink.trouble);
  const { content: assignment, token } = pageLink;
  const steps = await stepsOf(assignment).catch(() => undefined);
  if (!steps) return showTrouble('offline');

  const store = storeOf();
  const workspace = createWorkspace(store);
  const homework = await Homework.open(assignment, steps, store, pupilSeed());
  const index = signal(0);
  const hrefOf = (at: number): string => `#${token}/${at + 1}`;
  const follow = (): void => {
    index.value = Math.max(0, Math.min(numberInAddress(), homework.steps.length) - 1);
    const step = homework.steps[index.value];
    const task = step && homework.taskOf(step);
    if (task) void workspace.open(task);
  };

  if (assignment.title) {
    element('.header-title h1').textContent = assignment.title;
    document.title = `${assignment.title} · Fledge`;
  }
  element('main').replaceChildren();
  render(
    <>
      <AssignmentPane homework={homework} workspace={workspace} index={index} hrefOf={hrefOf} />
      <WorkspaceView workspace={workspace} tools={<ShareAndExport workspace={workspace} />} />
    </>,
    element('main'),
  );
  render(<HandInButton homework={homework} />, element('#hand-in'));
  addEventListener('hashchange', follow);
  follow();
}
