import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { experimentText } from '../../../i18n/experiment';
import { type Charted, ResultChart } from '../chart';
import type { RunResult } from '../plan';
import { measureInWords } from '../wording';

interface Props extends Charted {
  onChoose(run: RunResult): void;
}

export function ChartView({ plan, results, playing, onChoose }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<ResultChart>();
  const choose = useRef(onChoose);
  choose.current = onChoose;
  useLayoutEffect(() => {
    if (canvas.current)
      chart.current = new ResultChart(canvas.current, (run) => choose.current(run));
    return () => chart.current?.destroy();
  }, []);
  useLayoutEffect(() => {
    const show = (): void => chart.current?.show({ plan, results, playing });
    const theme = matchMedia('(prefers-color-scheme: dark)');
    show();
    theme.addEventListener('change', show);
    return () => theme.removeEventListener('change', show);
  }, [plan, results, playing]);
  const label = experimentText().chartLabel(measureInWords(plan), plan.number.name);
  return <canvas ref={canvas} role="img" aria-label={label} />;
}
