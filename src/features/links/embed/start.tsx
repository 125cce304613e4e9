import { render } from 'preact';
import { exportText } from '../../../i18n/export';
import { shareText } from '../../../i18n/share';
import { element } from '../../../ui/page-data';
import { MemoryStore } from '../../../workspace/saved-work/store';
import { createWorkspace } from '../../../workspace/site-workspace';
import { EmbedView } from './EmbedView';
import { embeddedSubject } from './subject';

/** Nothing that is typed in an embed is stored, and it reads none of the viewer's drafts. */
export async function startEmbed(): Promise<void> {
  const subject = await embeddedSubject();
  if ('trouble' in subject) {
    const { trouble } = subject;
    const words =
      trouble === 'noStep' || trouble === 'none'
        ? exportText().noStep
        : shareText().troubles[trouble][0];
    render(
      <p class="notice warning" role="alert">
        {words}
      </p>,
      element('main'),
    );
    return;
  }
  const workspace = createWorkspace(subject.store ?? new MemoryStore());
  document.title = subject.title;
  render(<EmbedView workspace={workspace} subject={subject} />, element('main'));
  await workspace.open(subject.task);
}
