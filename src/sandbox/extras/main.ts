// What only programs from elsewhere need. It is a bundle of its own, sent with those programs.

import { withStock } from '../../core/stock';
import { textAddresses } from '../../core/text-addresses';
import { installTable } from '../console-table';
import { INSTALLER, type Installer } from '../extras-link';
import { Animations } from './animations';
import { installDefaultActions } from './default-actions';
import { installEffects } from './effects';
import { meetLookups } from './finder';
import { runLibraries } from './libraries';
import { watchListeners } from './listeners';
import { serveFiles } from './loading';
import { Media } from './media';
import { showPage, writeAt } from './own-page';
import { makeRepeatable } from './repeatable';
import { installRequests } from './requests';
import { watchUnrepeatable } from './unrepeatable';
import { WebAudio } from './web-audio';
import { WindowSize } from './window-size';

const install: Installer = async (host) => {
  const { page, assets, faults } = host;
  const { extras } = host.options.program;
  if (!extras) throw new Error('The program has no extras.');

  for (const warning of extras.warnings) faults.add(warning);
  Object.assign(assets.urls, withStock(assets.urls, extras.stock), textAddresses(extras.texts));
  const media = new Media(host);
  serveFiles(assets, (element) => media.noteSource(element));
  installDefaultActions(host);
  installTable(host.console);
  makeRepeatable(host);
  watchUnrepeatable(host);
  const followers = [new Animations(host), media, new WebAudio(host)];
  Object.assign(window, { webkitRequestAnimationFrame: requestAnimationFrame });
  const request = installRequests(host);
  const takeEffects = installEffects(host);

  watchListeners();

  await runLibraries(extras.libraries.slice(1), host);
  if (extras.page || 'p5' in window) page.removeDefaultCanvas();
  const scripts = showPage(extras, assets);
  if (extras.page) page.layout = new WindowSize();
  await host.settle();
  page.tidy();
  meetLookups(
    extras.page ? { ...extras.lookups, guesses: false } : extras.lookups,
    extras.page ? null : document.querySelector('canvas'),
  );

  document.querySelector<HTMLElement>('[autofocus]')?.focus();
  for (const element of document.querySelectorAll<HTMLMediaElement>('audio, video'))
    media.noteSource(element);

  let running: Element | undefined;
  writeAt(() => running);
  return {
    followers,
    request,
    takeEffects,
    beforeScript(element) {
      running = element === undefined ? undefined : scripts[element];
    },
  };
};

Reflect.set(window, INSTALLER, install);
