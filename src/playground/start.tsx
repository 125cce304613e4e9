import { render } from 'preact';
import { DropCover, FilesButton, News, ProgramsButton } from '../components/playground/parts';
import { WorkspaceView } from '../components/WorkspaceView';
import { element, pageData } from '../site/page-data';
import type { Task } from '../workspace/task';
import { welcomeArrivals } from './arrivals';
import { Playground } from './playground';

export function startPlayground(): void {
  const playground = new Playground(pageData<Task>('task'));
  const isDragging = welcomeArrivals(playground);
  render(
    <WorkspaceView
      workspace={playground.workspace}
      tools={<FilesButton playground={playground} />}
    />,
    element('#workspace'),
  );
  render(<ProgramsButton playground={playground} />, element('#programs'));
  render(
    <>
      <News playground={playground} />
      <DropCover isDragging={isDragging} />
    </>,
    element('#news'),
  );
  void playground.start();
}
