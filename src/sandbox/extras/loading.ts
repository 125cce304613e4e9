import { withAddresses } from '../../core/asset-addresses';
import type { Assets } from '../assets';
import { interceptSetter, wrap } from '../intercept';
import { serveWrittenAddresses } from './written-addresses';

type Constructor = new (...args: unknown[]) => object;

function wrapConstructor(
  name: string,
  change: (args: unknown[]) => unknown[],
  after?: (made: never) => void,
): void {
  const construct = (Real: Constructor, args: unknown[], subclass: Constructor): object => {
    const made = Reflect.construct(Real, change(args), subclass);
    after?.(made as never);
    return made;
  };
  Reflect.set(window, name, new Proxy(Reflect.get(window, name), { construct }));
}

/** Lets every usual way of loading a file find the program's own, and has the clock wait for it. */
export function serveFiles(assets: Assets, onMedia?: (element: HTMLMediaElement) => void): void {
  const located = ([path, ...rest]: unknown[]): unknown[] =>
    path === undefined || path instanceof Request
      ? [path, ...rest]
      : [assets.addressOf(path), ...rest];

  serveWrittenAddresses(assets);
  wrapConstructor('Request', located);
  wrapConstructor('Audio', (args) => (args.length > 0 ? located(args) : args), onMedia);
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
  interceptSetter(HTMLSourceElement.prototype, 'src', (_, path: string) => assets.addressOf(path));
  interceptSetter(HTMLMediaElement.prototype, 'src', (element, path: string) => {
    onMedia?.(element);
    return assets.addressOf(path);
  });
  wrap(Element.prototype, 'setAttribute', (call, [name, value], element: Element) =>
    name === 'src' && element.matches('img, audio, video, source')
      ? Reflect.set(element, name, value)
      : call(name, value),
  );
  // A page with no origin, in a sandbox or on disk, cannot load p5.sound's worklets from blobs.
  wrap(window.Worklet?.prototype, 'addModule', async (call, [address, options]) => {
    const code = await (await fetch(String(address))).text();
    return call(`data:text/javascript,${encodeURIComponent(code)}`, options);
  });

  const waited: [object | undefined, string][] = [
    [window, 'fetch createImageBitmap'],
    [Response.prototype, 'json text blob arrayBuffer bytes'],
    [Blob.prototype, 'text arrayBuffer bytes'],
    [OfflineAudioContext.prototype, 'startRendering'],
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
