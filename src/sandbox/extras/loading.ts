import { withAddresses } from '../../core/asset-addresses';
import type { Assets } from '../assets';
import { interceptSetter } from '../intercept';

type Method = (...args: unknown[]) => unknown;

function wrap(
  owner: object | undefined,
  name: string,
  around: (call: Method, args: unknown[], self: never) => unknown,
): void {
  const original = owner && (Reflect.get(owner, name) as Method | undefined);
  if (!original) return;
  Reflect.set(owner, name, function (this: never, ...args: unknown[]): unknown {
    return around((...given) => original.apply(this, given), args, this);
  });
}

function wrapConstructor(name: string, change: (args: unknown[]) => unknown[]): void {
  const construct = (Real: Method, args: unknown[], subclass: Method): object =>
    Reflect.construct(Real, change(args), subclass);
  Reflect.set(window, name, new Proxy(Reflect.get(window, name), { construct }));
}

/** Lets every usual way of loading a file find the program's own, and has the clock wait for it. */
export function serveFiles(assets: Assets): void {
  const located = ([path, ...rest]: unknown[]): unknown[] =>
    path === undefined || path instanceof Request
      ? [path, ...rest]
      : [assets.addressOf(path), ...rest];

  wrapConstructor('Request', located);
  wrapConstructor('Audio', (args) => (args.length > 0 ? located(args) : args));
  wrapConstructor('FontFace', ([family, source, ...rest]) => [
    family,
    typeof source === 'string' ? withAddresses(source, assets) : source,
    ...rest,
  ]);
  wrap(window, 'fetch', (call, args) => {
    const [request, options] = located(args);
    const address = request instanceof Request ? request.url : String(request);
    if (assets.isMissing(address)) return Promise.resolve(new Response(null, { status: 404 }));
    return call(request, options);
  });
  wrap(XMLHttpRequest.prototype, 'open', (call, [method, ...rest]) =>
    call(method, ...located(rest)),
  );
  wrap(XMLHttpRequest.prototype, 'send', (call, args, request: XMLHttpRequest) => {
    const ended = new Promise((resolve) => request.addEventListener('loadend', resolve));
    call(...args);
    assets.waitFor(ended);
  });
  for (const { prototype } of [HTMLMediaElement, HTMLSourceElement]) {
    interceptSetter(prototype, 'src', (_, path: string) => assets.addressOf(path));
  }
  wrap(Element.prototype, 'setAttribute', (call, [name, value], element: Element) =>
    name === 'src' && element.matches('img, audio, video, source')
      ? Reflect.set(element, name, value)
      : call(name, value),
  );
  // A browser may refuse to play until it has been clicked, which is no mistake in the program.
  wrap(HTMLMediaElement.prototype, 'play', (call) => {
    const playing = call() as Promise<void>;
    playing.catch(() => undefined);
    return playing;
  });
  // A page with no origin, in a sandbox or on disk, cannot load p5.sound's worklets from blobs.
  wrap(window.Worklet?.prototype, 'addModule', async (call, [address, options]) => {
    const code = await (await fetch(String(address))).text();
    return call(`data:text/javascript,${encodeURIComponent(code)}`, options);
  });

  const waited: [object | undefined, string][] = [
    [window, 'fetch createImageBitmap'],
    [Response.prototype, 'json text blob arrayBuffer bytes'],
    [Blob.prototype, 'text arrayBuffer'],
    [HTMLImageElement.prototype, 'decode'],
    [FontFace.prototype, 'load'],
    [BaseAudioContext.prototype, 'decodeAudioData'],
    [window.Worklet?.prototype, 'addModule'],
  ];
  for (const [owner, names] of waited) {
    for (const name of names.split(' ')) {
      wrap(owner, name, (call, args) => assets.waitFor(call(...args) as Promise<unknown>));
    }
  }
}
