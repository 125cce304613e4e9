import { useEffect, useState } from 'preact/hooks';

export interface Settled<Value> {
  value?: Value;
  error?: unknown;
}

/** How `work` ended, or nothing yet. It starts again whenever `inputs` change. */
export function usePromise<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
): Settled<Value> {
  const [state, setState] = useState<Settled<Value> & { inputs?: unknown[] }>({});
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    work(signal).then(
      (value) => signal.aborted || setState({ value, inputs }),
      (error) => signal.aborted || setState({ error, inputs }),
    );
    return () => lifetime.abort();
  }, inputs);
  return inputs.every((input, index) => input === state.inputs?.[index]) && state.inputs
    ? state
    : {};
}
