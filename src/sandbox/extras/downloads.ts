import type { Assets } from '../assets';
import { intercept } from '../intercept';

type OnFile = (name: string, content: Blob | string) => void;

const isDownloadLink = (target: EventTarget): target is HTMLAnchorElement =>
  target instanceof HTMLAnchorElement && target.hasAttribute('download');

/** Tells of each click that would make a browser download a file, which a sandbox may not do. */
export function installDownloads(assets: Assets, onFile: OnFile): void {
  const blobs = blobsByAddress();
  /** Stops waiting for a click that a handler may have kept from ever arriving. */
  let stopLast: (() => void) | undefined;

  const follow = (link: HTMLAnchorElement, click: Event): void => {
    const address = link.getAttribute('href')?.trim();
    if (address === undefined || /^(#|javascript:|$)/i.test(address)) return;
    const content = blobs.get(address) ?? assets.addressOf(address);
    const ownName = /^(data|blob):/i.test(address) ? '' : /([^/?#]*)([?#].*)?$/.exec(address)?.[1];
    if (content === address || !assets.isMissing(String(content))) {
      onFile(link.download || ownName || '', content);
    }
    // A browser that may not download it could go to it instead.
    click.preventDefault();
    if (click.cancelable) return;
    link.removeAttribute('href');
    queueMicrotask(() => link.hasAttribute('href') || link.setAttribute('href', address));
  };

  /** The program's handlers may change the link or cancel the click, so they have their turn first. */
  const watch = (path: EventTarget[]): void => {
    const link = path.find(isDownloadLink);
    if (!link) return;
    const onward = path.slice(path.indexOf(link)).filter((target) => target !== window);
    const stop = (): void => {
      for (const target of onward) target.removeEventListener('click', hear);
      stopLast = undefined;
    };
    const hear = (click: Event): void => {
      const isLast = !click.bubbles || click.cancelBubble || click.currentTarget === onward.at(-1);
      if (!isLast || !click.composedPath().includes(link)) return;
      stop();
      // The sandbox itself cancels a real click on a link, as soon as that has been stopped.
      const isCancelled = click.defaultPrevented && !(click.isTrusted && click.cancelBubble);
      if (click instanceof MouseEvent && !isCancelled) follow(link, click);
    };
    stopLast?.();
    stopLast = stop;
    for (const target of onward) target.addEventListener('click', hear);
  };

  addEventListener('click', (click) => watch(click.composedPath()), true);
  // A click on a link that is not in the page never reaches the window.
  const watchDetached = (target: unknown): void => {
    if (target instanceof Element && !target.isConnected) watch(ancestry(target));
  };
  intercept(HTMLElement.prototype, 'click', watchDetached);
  intercept(EventTarget.prototype, 'dispatchEvent', (target, [event]) => {
    if (event instanceof MouseEvent && event.type === 'click') watchDetached(target);
  });
}

const ancestry = (node: Node | null): Node[] => (node ? [node, ...ancestry(node.parentNode)] : []);

/** An address may be revoked straight after the click, before it could have been fetched. */
function blobsByAddress(): Map<string, Blob> {
  const blobs = new Map<string, Blob>();
  const create = URL.createObjectURL;
  URL.createObjectURL = (source) => {
    const address = create(source);
    if (source instanceof Blob) blobs.set(address, source);
    return address;
  };
  intercept(URL, 'revokeObjectURL', (_, [address]) => void blobs.delete(String(address)));
  return blobs;
}
