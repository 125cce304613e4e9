import {
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  Legend,
  LinearScale,
  LineElement,
  PointElement,
  ScatterController,
  Title,
  Tooltip,
} from 'chart.js';
import { experimentText } from '../../i18n/experiment';
import { byValue, type Plan, type RunResult } from './plan';
import { measureInWords, outcomeInWords, runInWords } from './wording';

Chart.register(ScatterController, LineElement, PointElement, LinearScale, Legend, Title, Tooltip);

const PICTURE = { width: 800, height: 500, density: 2 };
/** How far from a point a finger may land, in pixels. */
const REACH = 14;

interface Dot {
  x: number;
  y: number;
  run?: RunResult;
}

export interface Charted {
  plan: Plan;
  results: RunResult[];
  /** The run that is on screen. */
  playing?: RunResult;
}

type Config = ChartConfiguration<'scatter', Dot[]>;

const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** Runs with no number are spread over a lane of their own, under the others. */
function datasetsOf({ plan, results, playing }: Charted): ChartDataset<'scatter', Dot[]>[] {
  const { legend, mean } = experimentText();
  const rows = byValue(plan, results);
  const runs = (label: string, colour: string, has: (run: RunResult) => boolean) => {
    const data = rows.flatMap((row) =>
      row.runs.filter(has).map((run, index, { length }) => {
        return { x: run.value, y: run.measured ?? (index + 1) / (length + 1), run };
      }),
    );
    const isPlaying = ({ dataIndex }: { dataIndex: number }): boolean =>
      playing !== undefined && data[dataIndex]?.run === playing;
    return {
      label,
      data,
      borderColor: colour,
      backgroundColor: `${colour}55`,
      pointRadius: (point: { dataIndex: number }) => (isPlaying(point) ? 8 : 4.5),
      pointBorderWidth: (point: { dataIndex: number }) => (isPlaying(point) ? 3 : 1.5),
      pointHoverRadius: 8,
      pointHitRadius: REACH,
      clip: false as const,
      yAxisID: 'y',
    };
  };
  const all: ChartDataset<'scatter', Dot[]>[] = [
    runs(legend.run, token('figure-velocity'), ({ mark }) => !mark),
    {
      ...runs(legend.ended, token('warning'), ({ mark }) => mark === 'ended'),
      pointStyle: 'triangle',
    },
    {
      ...runs(legend.failed, token('danger'), ({ measured }) => measured === undefined),
      pointStyle: 'crossRot',
      yAxisID: 'failed',
    },
    {
      label: mean,
      // NaN leaves a gap in the line.
      data: rows.map(({ value, mean }) => ({ x: value, y: mean ?? Number.NaN })),
      showLine: true,
      yAxisID: 'y',
      borderColor: token('accent'),
      borderWidth: 2.5,
      pointStyle: 'line',
      pointRadius: 7,
      pointHoverRadius: 7,
      pointBorderWidth: 2.5,
    },
  ];
  return all.filter(({ data }) => data.length > 0);
}

function configOf(charted: Charted, fontSize: number): Config {
  const { plan, results } = charted;
  const font = { family: token('sans'), size: fontSize };
  const axis = (text: string) => ({
    title: { display: true, text, color: token('ink'), font: { ...font, weight: 600 } },
    ticks: { color: token('muted'), font },
    grid: { color: token('line') },
    border: { color: token('line-strong') },
  });
  const hasFailures = results.some(({ measured }) => measured === undefined);
  const lane = { stack: 'y', stackWeight: 1, min: 0, max: 1, weight: -1 };
  return {
    type: 'scatter',
    data: { datasets: datasetsOf(charted) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      layout: { padding: { right: 10 } },
      scales: {
        x: {
          ...axis(plan.number.name),
          suggestedMin: plan.values[0],
          suggestedMax: plan.values.at(-1),
        },
        ...(hasFailures && {
          failed: {
            ...lane,
            axis: 'y',
            position: 'left',
            ticks: { display: false },
            grid: { display: false },
            border: { color: token('danger') },
          },
        }),
        y: { ...axis(measureInWords(plan)), stack: 'y', stackWeight: 6 },
      },
      plugins: {
        legend: {
          labels: { usePointStyle: true, boxHeight: 8, color: token('ink'), font },
          onClick: () => undefined,
        },
      },
    },
  };
}

const runAt = (chart: Chart<'scatter', Dot[]>, at: { datasetIndex: number; index: number }) =>
  chart.data.datasets[at.datasetIndex]?.data[at.index]?.run;

/** Every run and the mean, on a canvas that fills its parent. */
export class ResultChart {
  private readonly chart: Chart<'scatter', Dot[]>;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly onChoose: (run: RunResult) => void,
  ) {
    this.chart = new Chart(canvas, { type: 'scatter', data: { datasets: [] } });
  }

  /** Reads the site's colours afresh. */
  show(charted: Charted): void {
    const { chart } = this;
    const { data, options } = configOf(charted, 12);
    const runIn = (points: { datasetIndex: number; index: number }[]): RunResult | undefined =>
      points.map((point) => runAt(chart, point)).find(Boolean);
    chart.data = data;
    chart.options = {
      ...options,
      onHover(_, points) {
        chart.canvas.style.cursor = runIn(points) ? 'pointer' : '';
      },
      onClick: (_, points) => {
        const run = runIn(points);
        if (run) this.onChoose(run);
      },
      interaction: { mode: 'nearest', intersect: true },
      plugins: {
        ...options?.plugins,
        tooltip: {
          displayColors: false,
          filter: ({ raw }) => (raw as Dot).run !== undefined,
          callbacks: {
            label({ raw }) {
              const { run } = raw as Required<Dot>;
              return [runInWords(charted.plan, run), outcomeInWords(run)];
            },
          },
        },
      },
    };
    chart.update();
  }

  destroy(): void {
    this.chart.destroy();
  }
}

/** A PNG of the same size on any screen, with a title and a ground of its own. */
export function chartPicture(plan: Plan, results: RunResult[]): Promise<Blob | null> {
  const { width, height, density } = PICTURE;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const { options, ...config } = configOf({ plan, results }, 15);
  const title = {
    display: true,
    text: experimentText().pictureTitle(plan.number.name, plan.measureName, plan.seeds),
    color: token('ink'),
    font: { family: token('sans'), size: 19 },
  };
  const chart = new Chart(canvas, {
    ...config,
    options: {
      ...options,
      responsive: false,
      devicePixelRatio: density,
      layout: { padding: 20 },
      plugins: { ...options?.plugins, title },
    },
    plugins: [
      {
        id: 'ground',
        beforeDraw({ ctx }) {
          ctx.fillStyle = token('surface');
          ctx.fillRect(0, 0, width, height);
        },
      },
    ],
  });
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)).finally(() =>
    chart.destroy(),
  );
}
