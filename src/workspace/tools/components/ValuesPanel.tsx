import type { JSX } from 'preact';
import type { Row } from '../../../core/look';
import { shortNumber } from '../../../core/short-number';
import { FLOCK_PLOTS, keyOf, type Path } from '../../../core/tools';
import { toolsText } from '../../../i18n/tools';
import { Icon } from '../../../ui/components/Icon';
import { numberPathOf, type Plots, plotLine } from '../plots';
import type { Tools } from '../tools';
import { nameOf } from '../wording';

function Plot(props: {
  plots: Plots;
  plot: string;
  name: string;
  isCode?: boolean;
}): JSX.Element | null {
  const samples = props.plots.of(props.plot);
  const last = samples.at(-1);
  if (!last) return null;
  const { points, low, high } = plotLine(samples);
  const label = toolsText().plotOf(props.name, shortNumber(low), shortNumber(high));
  return (
    <figure class="plot">
      <figcaption>
        <span translate={!props.isCode}>
          {props.name.split(/(?=[.[])/).map((part) => [part, <wbr key={part} />])}
        </span>{' '}
        <b>{shortNumber(last.value)}</b>
      </figcaption>
      <svg role="img" viewBox="0 0 100 100" preserveAspectRatio="none">
        <title>{label}</title>
        <polyline points={points} />
      </svg>
    </figure>
  );
}

function ValueRow({ tools, row }: { tools: Tools; row: Row }): JSX.Element {
  const { path, kind, text } = row;
  const plotted = numberPathOf(row);
  const isIn = (paths: Path[] | undefined, wanted: Path): boolean =>
    paths?.some((each) => keyOf(each) === keyOf(wanted)) ?? false;
  const plotLabel = plotted && toolsText().plot(nameOf(plotted));
  return (
    <li style={{ '--depth': path.length - 2 }}>
      {kind === 'branch' ? (
        <button
          type="button"
          class="value-name"
          aria-expanded={isIn(tools.inspector.open.value, path)}
          onClick={() => tools.inspector.toggleOpen(path)}
        >
          <Icon name="unfold" />
          {path.at(-1)}
        </button>
      ) : (
        <span class="value-name">{path.at(-1)}</span>
      )}{' '}
      <span class="value">{text}</span>
      {plotted && (
        <button
          type="button"
          aria-label={plotLabel}
          title={plotLabel}
          aria-pressed={isIn(tools.plotted.value, plotted)}
          onClick={() => tools.togglePlot(plotted)}
        >
          <Icon name="plot" />
        </button>
      )}
    </li>
  );
}

export function ValuesPanel({ tools }: { tools: Tools }): JSX.Element {
  const text = toolsText();
  const { rows } = tools.inspector;
  const plots = tools.inspector.plots.value;
  return (
    <section aria-label={text.names.values}>
      <div class="plots">
        {FLOCK_PLOTS.map((plot) => (
          <Plot key={plot} plots={plots} plot={plot} name={text.flock[plot]} />
        ))}
        {tools.plotted.value.map((path) => (
          <Plot key={keyOf(path)} plots={plots} plot={keyOf(path)} name={nameOf(path)} isCode />
        ))}
      </div>
      {rows.value.length === 0 && <p class="muted">{text.noValues}</p>}
      <ul class="values" translate={false}>
        {rows.value.map((row) => (
          <ValueRow key={keyOf(row.path)} tools={tools} row={row} />
        ))}
      </ul>
    </section>
  );
}
