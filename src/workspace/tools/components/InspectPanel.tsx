import type { JSX } from 'preact';
import type { Selection } from '../../../core/look';
import { shortNumber } from '../../../core/short-number';
import { toolsText } from '../../../i18n/tools';
import { arrowsOf } from '../draw-selection';
import type { Inspector } from '../inspector';
import { nameOf } from '../wording';

function Details({ selection }: { selection: Selection }): JSX.Element {
  const text = toolsText();
  return (
    <div class="inspected">
      <dl>
        {arrowsOf(selection).map(({ label, colour, size }) => (
          <div key={label}>
            <dt class="swatched" style={{ '--swatch': colour }}>
              {text.arrows[label]}
            </dt>
            <dd>{shortNumber(size)}</dd>
          </div>
        ))}
        {selection.neighbours && (
          <div>
            <dt>{text.neighbours}</dt>
            <dd>{selection.neighbours.length}</dd>
          </div>
        )}
      </dl>
      <dl class="fields" translate={false}>
        {selection.fields.map(({ path: [name], text: value }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd title={value}>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function InspectPanel({ inspector }: { inspector: Inspector }): JSX.Element {
  const text = toolsText();
  const selection = inspector.selection.value;
  return (
    <section aria-label={text.names.inspect}>
      <header>
        <p aria-live="polite" translate={!selection} class={selection ? 'inspected-name' : 'muted'}>
          {selection ? nameOf(selection.path) || text.topLevel : text.pick}
        </p>
        <button type="button" class="button quiet" onClick={() => inspector.select('next')}>
          {text.pickNext}
        </button>
      </header>
      {selection && <Details selection={selection} />}
    </section>
  );
}
