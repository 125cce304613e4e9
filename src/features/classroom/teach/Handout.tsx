import type { JSX } from 'preact';
import { handoutText } from '../../../i18n/handout';
import type { Language } from '../../../i18n/language';
import { QrPicture } from '../../links/components/QrPicture';
import type { Assignment } from '../../links/format/contents';
import type { QrCode } from '../../links/qr';
import { deadline } from '../assignment';
import type { CatalogueLesson } from './assignment-form';

interface Props {
  assignment: Assignment;
  language: Language;
  lessons: CatalogueLesson[];
  link: string;
  code?: QrCode;
}

/** The sheet that is printed in place of the page, in the pupils' language. */
export function Handout({ assignment, language, lessons, link, code }: Props): JSX.Element {
  const text = handoutText(language);
  const due = deadline(assignment);
  const parts = [
    ...lessons.map(({ title, steps }) => ({
      title,
      steps: steps.filter(({ key }) => assignment.steps.includes(key)),
    })),
    { title: text.ownTask, steps: assignment.tasks },
  ].filter(({ steps }) => steps.length > 0);
  return (
    <article class="handout" lang={language}>
      <p class="name-line">{text.name}</p>
      {code && <QrPicture code={code} />}
      <h1>{assignment.title}</h1>
      {due && <p class="eyebrow">{text.due(due)}</p>}
      <p class="own-words">{assignment.note}</p>
      <p>{text.how}</p>
      <div class="parts">
        {parts.map(({ title, steps }) => (
          <section key={title}>
            <h2>{title}</h2>
            <ul>
              {steps.map((step) => (
                <li key={step}>{step.title}</li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <a href={link}>{link}</a>
    </article>
  );
}
