import { render } from 'preact';
import { WorkspaceView } from '../components/WorkspaceView';
import { BrowserStore } from '../progress/browser-store';
import { element, pageData } from '../site/page-data';
import type { Task } from '../workspace/task';
import { Workspace } from '../workspace/workspace';

export function startPlayground(): void {
  const workspace = new Workspace(new BrowserStore());
  render(<WorkspaceView workspace={workspace} />, element('#workspace'));
  void workspace.open(pageData<Task>('task'));
}
