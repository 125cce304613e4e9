import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LANGUAGES, pageLanguage } from '../../../i18n/language';
import { teachText } from '../../../i18n/teach';
import { Button, CopyField } from '../../../ui/components/controls';
import { Dialog } from '../../../ui/components/Dialog';
import { usePromise } from '../../../ui/components/use-promise';
import { googleClassroomAddress, iframeCode, teamsAddress } from '../../links/addresses';
import { LinkBox, LoopbackNotice } from '../../links/components/LinkBox';
import { QrPicture } from '../../links/components/QrPicture';
import type { Assignment } from '../../links/format/contents';
import { LONGEST_LINK } from '../../links/limits';
import { qrCode } from '../../links/qr';
import { linkFor } from '../../links/share';
import type { CatalogueLesson } from './assignment-form';
import { Handout } from './Handout';

interface Props {
  assignment: Assignment;
  lessons: CatalogueLesson[];
  onClose(): void;
}

function ExternalLink({ href, children }: { href: string; children: string }): JSX.Element {
  return (
    <a class="button" href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Every way of giving an assignment to a class. */
export function AssignDialog({ assignment, lessons, onClose }: Props): JSX.Element {
  const text = teachText();
  const { title } = assignment;
  const language = LANGUAGES.find((each) => each === assignment.language) ?? pageLanguage();
  const made = usePromise(() => linkFor('assignment', assignment, language), [assignment]);
  const link = made.value;
  const code = useMemo(() => (link ? qrCode(link) : undefined), [link]);
  const [isProjected, setProjected] = useState(false);

  return (
    <>
      <Dialog title={title} wide onClose={onClose}>
        <div class="giving">
          <div class="stack">
            <LoopbackNotice />
            <LinkBox link={made} words={[title]}>
              <Button onClick={() => print()}>{text.print}</Button>
              {link && <ExternalLink href={link}>{text.tryIt}</ExternalLink>}
            </LinkBox>
            {link && link.length <= LONGEST_LINK && (
              <div class="row">
                <ExternalLink href={googleClassroomAddress(link, title)}>
                  {text.classroom}
                </ExternalLink>
                <ExternalLink href={teamsAddress(link, title)}>{text.teams}</ExternalLink>
              </div>
            )}
            {link && (
              <details>
                <summary>{text.embed}</summary>
                <CopyField label={text.embedCode} value={iframeCode(link, title)} />
              </details>
            )}
          </div>
          {code && (
            <div class="stack">
              <QrPicture code={code} />
              <Button onClick={() => setProjected(true)}>{text.project}</Button>
            </div>
          )}
        </div>
      </Dialog>
      {code && isProjected && (
        <div class="projector">
          <Dialog title={title} onClose={() => setProjected(false)}>
            <QrPicture code={code} />
          </Dialog>
        </div>
      )}
      {link && <Handout {...{ assignment, language, lessons, link, code }} />}
    </>
  );
}
