import { useEffect, useState } from 'preact/hooks';

export interface Settled<Value> {
  value?: Value;
  error?: unknown;
}

/** How `work` ended, or nothing yet. It starts again whenever `inputs` change. */
export function usePromise<Value>(
  work: (isWanted: () => boolean) => Promise<Value>,
  inputs: unknown[],
): Settled<Value> {
  const [state, setState] = useState<Settled<Value> & { inputs?: unknown[] }>({});
  useEffect(() => {
    let isWanted = true;
    work(() => isWanted).then(
      (value) => isWanted && setState({ value, inputs }),
      (error) => isWanted && setState({ error, inputs }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return inputs.every((input, index) => input === state.inputs?.[index]) && state.inputs
    ? state
    : {};
}
