import type { JSX } from 'preact';
import { leftBehindText } from '../../i18n/left-behind';
import { lessonAddress } from '../../ui/address';
import { Dialog } from '../../ui/components/Dialog';
import { DialogButton } from '../../ui/components/DialogButton';
import type { LeftBehind } from './left-behind';
// A plain import would put these styles into every lesson's page.
import styles from './left-behind.css?inline';

interface Props {
  changes: LeftBehind[];
  /** An assignment's steps have no addresses of their own. */
  hasLinks: boolean;
}

function groupsOf(
  changes: LeftBehind[],
  by: (change: LeftBehind) => string,
): [LeftBehind, LeftBehind[]][] {
  return changes
    .filter((change, index) => changes.findIndex((other) => by(other) === by(change)) === index)
    .map((first) => [first, changes.filter((other) => by(other) === by(first))]);
}

function Code({ change: { code, part, file, isRemoval } }: { change: LeftBehind }): JSX.Element {
  return (
    <li>
      <small>
        <span translate={false}>{file}</span>
        {isRemoval && ` · ${leftBehindText().removed}`}
      </small>
      <code translate={false}>
        {isRemoval ? <del>{code}</del> : code.slice(0, part?.from)}
        {part && <mark>{code.slice(part.from, part.to)}</mark>}
        {part && code.slice(part.to)}
      </code>
    </li>
  );
}

/** The learner's changes that a step opened without, by the step that has them and the reason. */
function Details({ changes, hasLinks, onClose }: Props & { onClose(): void }): JSX.Element {
  const text = leftBehindText();
  // It opens from within a live region, which would read all of it out.
  return (
    <div class="left-behind" aria-live="off">
      <style>{styles}</style>
      <Dialog title={text.title} onClose={onClose}>
        <p class="muted">{text.intro}</p>
        {groupsOf(changes, ({ step }) => step.key).map(([{ step }, inStep]) => (
          <section key={step.key}>
            <div>
              <h3>{text.inStep(step.title ?? step.key)}</h3>
              {hasLinks && (
                <a href={lessonAddress(step.key)} onClick={onClose}>
                  {text.goThere}
                </a>
              )}
            </div>
            {groupsOf(inStep, ({ reason }) => reason).map(([{ reason }, alike]) => (
              <figure key={reason}>
                <figcaption>{text.reasons[reason]}</figcaption>
                <ul>
                  {alike.map((change) => (
                    <Code key={change} change={change} />
                  ))}
                </ul>
              </figure>
            ))}
          </section>
        ))}
      </Dialog>
    </div>
  );
}

export function LeftBehindNotice(props: Props): JSX.Element {
  const text = leftBehindText();
  return (
    <>
      <span>{text.notice(props.changes.length)}</span>
      <DialogButton class="strong" dialog={(onClose) => <Details {...props} onClose={onClose} />}>
        {text.seeWhich}
      </DialogButton>
    </>
  );
}
