import { type Signal, signal } from '@preact/signals';
import type { Look, Row } from '../../core/look';
import { type Path, PLOT_FRAMES } from '../../core/tools';

export interface Sample {
  frame: number;
  value: number;
}

type Series = Map<string, Sample[]>;

function withSamples(earlier: Series, samples: Look['samples']): Series {
  const series = new Map([...earlier].map(([plot, old]) => [plot, [...old]]));
  for (const { plot, frame, value } of samples) {
    const kept = series.get(plot) ?? [];
    if (!series.has(plot)) series.set(plot, kept);
    kept.push({ frame, value });
    while ((kept[0]?.frame ?? frame) < frame - PLOT_FRAMES) kept.shift();
  }
  return series;
}

/** The latest values of each plotted number. */
export class Plots {
  private readonly series: Signal<Series>;

  constructor(samples: Look['samples'] = []) {
    this.series = signal(withSamples(new Map(), samples));
  }

  of(plot: string): Sample[] {
    return this.series.value.get(plot) ?? [];
  }

  add(samples: Look['samples']): void {
    if (samples.length > 0) this.series.value = withSamples(this.series.peek(), samples);
  }

  clear(): void {
    this.series.value = new Map();
  }
}

/** A plot's line in a box 100 wide and high, with the newest frame on the right once it is full. */
export function plotLine(samples: Sample[]): { points: string; low: number; high: number } {
  const values = samples.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const first = samples[0]?.frame ?? 0;
  // Rounding errors in a steady value must not be blown up into a wave.
  const isSteady = high - low <= 1e-9 * Math.max(Math.abs(high), 1);
  const points = samples.map(({ frame, value }) => {
    const height = isSteady ? 0.5 : (value - low) / (high - low);
    return `${(((frame - first) / PLOT_FRAMES) * 100).toFixed(1)},${(100 - height * 100).toFixed(1)}`;
  });
  return { points: points.join(' '), low, high };
}

/** The number that a row of Values offers: itself, or how many items it holds. */
export function numberPathOf({ path, kind, countKey }: Row): Path | undefined {
  if (countKey) return [...path, countKey];
  return kind === 'number' ? path : undefined;
}
