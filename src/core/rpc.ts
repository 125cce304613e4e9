/** Node's types have `MessagePort` only as a value. */
export type Port = InstanceType<typeof MessagePort>;

/** A port, a worker or a worker's own global scope. */
export interface Endpoint {
  postMessage(message: unknown, options: { transfer?: object[] }): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
  start?(): void;
}

type Methods<Api> = Record<keyof Api, (...args: never[]) => unknown>;
type Call = { call: number; method: string; args: unknown[] };
type Reply = { reply: number; result?: unknown; error?: string };

const ports = (values: unknown[]): { transfer: Port[] } => ({
  transfer: values.filter((value) => value instanceof MessagePort),
});

/** Answers calls made by a `Remote` at the other end. Ports are transferred, not copied. */
export function serve<Api extends Methods<Api>>(
  endpoint: Endpoint,
  api: Api,
  beforeEach?: () => Promise<void>,
): void {
  endpoint.addEventListener('message', async ({ data }: { data: Call | Reply }) => {
    if (!('call' in data)) return;
    try {
      await beforeEach?.();
      const result = await api[data.method as keyof Api](...(data.args as never[]));
      endpoint.postMessage({ reply: data.call, result }, ports([result]));
    } catch (error) {
      endpoint.postMessage({ reply: data.call, error: String(error) }, {});
    }
  });
  endpoint.start?.();
}

export class Remote<Api extends Methods<Api>> {
  private readonly waiting = new Map<number, (reply: Reply | Error) => void>();
  private calls = 0;
  private closedBy?: Error;

  constructor(private readonly endpoint: Endpoint) {
    endpoint.addEventListener('message', ({ data }: { data: Reply }) => {
      this.waiting.get(data?.reply)?.(data);
    });
    endpoint.start?.();
  }

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  call<Method extends keyof Api>(
    method: Method,
    ...args: Parameters<Api[Method]>
  ): Promise<Awaited<ReturnType<Api[Method]>>> {
    if (this.closedBy) return Promise.reject(this.closedBy);
    const call = ++this.calls;
    return new Promise((resolve, reject) => {
      this.endpoint.postMessage({ call, method, args }, ports(args));
      this.waiting.set(call, (reply) => {
        this.waiting.delete(call);
        if (reply instanceof Error) reject(reply);
        else if (reply.error !== undefined) reject(new Error(reply.error));
        else resolve(reply.result as Awaited<ReturnType<Api[Method]>>);
      });
    });
  }

  /** Rejects every waiting and later call with `reason`. */
  close(reason: Error): void {
    this.closedBy ??= reason;
    for (const settle of this.waiting.values()) settle(reason);
  }
}
