import type { JSX } from 'preact';
import { experimentText } from '../../../i18n/experiment';
import type { CodeNumber } from '../code-numbers';
import type { ExperimentForm } from '../experiment-form';
import type { Field } from '../settings';

interface Props {
  form: ExperimentForm;
  /** The id of the words that say what is wrong. */
  mistakeId: string;
}

function NumberChoice({ form }: Pick<Props, 'form'>): JSX.Element {
  const text = experimentText();
  const [numbers, atCaret] = [form.numbers.value, form.atCaret.value];
  const others = numbers.filter((number) => number !== atCaret);
  const option = ({ id, name, text: now, line }: CodeNumber): JSX.Element => (
    <option key={id} value={id}>
      {text.numberChoice(name, now, line)}
    </option>
  );
  return (
    <select
      class="field"
      translate={false}
      aria-label={text.labels.number}
      value={form.number.value?.id}
      onChange={({ currentTarget }) => form.chooseNumber(currentTarget.value)}
    >
      {atCaret && <optgroup label={text.atCaret(atCaret.file)}>{option(atCaret)}</optgroup>}
      {[...new Set(others.map(({ file }) => file))].map((name) => (
        <optgroup key={name} label={name}>
          {others.filter(({ file }) => file === name).map(option)}
        </optgroup>
      ))}
    </select>
  );
}

function MeasureChoice({ form }: Pick<Props, 'form'>): JSX.Element {
  const text = experimentText();
  const choices = form.measures.value;
  return (
    <select
      class="field"
      translate={false}
      aria-label={text.labels.measure}
      title={text.measureTip}
      value={form.measure.value?.id}
      onChange={({ currentTarget }) => {
        form.measureId.value = currentTarget.value;
      }}
    >
      {[...new Set(choices.map(({ group }) => group))].map((kind) => (
        <optgroup key={kind} label={text.groups[kind]}>
          {choices
            .filter(({ group }) => group === kind)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

function WhenChoice({ form }: Pick<Props, 'form'>): JSX.Element {
  const text = experimentText();
  return (
    <select
      class="field"
      aria-label={text.labels.when}
      value={form.isMean.value ? 'mean' : 'end'}
      onChange={({ currentTarget }) => {
        form.isMean.value = currentTarget.value === 'mean';
      }}
    >
      <option value="end">{text.when.end}</option>
      <option value="mean">{text.when.mean}</option>
    </select>
  );
}

/** It takes text, since a number box would refuse full-width digits without a word. */
function NumberBox({ form, mistakeId, field }: Props & { field: Field }): JSX.Element {
  const settings = form.settings.value;
  const isWrong = 'kind' in settings && settings.field === field;
  const typed = form.fields.value[field];
  return (
    <input
      class="field"
      style={{ '--digits': typed.length }}
      // A phone's keypad for numbers has no minus sign.
      inputMode={field === 'from' || field === 'to' ? 'text' : 'decimal'}
      autocomplete="off"
      maxLength={20}
      aria-label={experimentText().labels[field]}
      aria-invalid={isWrong}
      aria-describedby={isWrong ? mistakeId : undefined}
      value={typed}
      onInput={({ currentTarget }) => form.type(field, currentTarget.value)}
    />
  );
}

/** The form, as sentences with blanks. Each language puts the blanks in its own order. */
export function PlanSentence(props: Props): JSX.Element {
  const blank = (name: string): JSX.Element => {
    if (name === 'number') return <NumberChoice {...props} />;
    if (name === 'measure') return <MeasureChoice {...props} />;
    if (name === 'when') return <WhenChoice {...props} />;
    return <NumberBox {...props} field={name as Field} />;
  };
  return (
    <>
      {experimentText().sentences.map((sentence) => (
        <p key={sentence} class="plan-sentence">
          {sentence.split('|').map((phrase) => (
            <span key={phrase}>
              {phrase.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? blank(part) : part))}
            </span>
          ))}
        </p>
      ))}
    </>
  );
}
