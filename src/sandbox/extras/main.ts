// What only programs from elsewhere need. It is a bundle of its own, sent with those programs.

import { textAddresses } from '../../core/text-addresses';
import { INSTALLER, type Installer } from '../extras-link';
import { installEffects } from './effects';
import { meetLookups } from './finder';
import { runLibraries } from './libraries';
import { serveFiles } from './loading';
import { keepOnPage, showPage, writeAt } from './own-page';
import { installRequests } from './requests';
import { WindowSize } from './window-size';

const install: Installer = async (host) => {
  const { page, assets, faults } = host;
  const { extras } = host.options.program;
  if (!extras) throw new Error('The program has no extras.');

  for (const warning of extras.warnings) faults.add(warning);
  Object.assign(assets.urls, textAddresses(extras.texts));
  serveFiles(assets);
  keepOnPage();
  Object.assign(window, { webkitRequestAnimationFrame: requestAnimationFrame });
  const request = installRequests(host);
  const takeEffects = installEffects(host);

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

  let running: Element | undefined;
  writeAt(() => running);
  return {
    request,
    takeEffects,
    beforeScript(element) {
      running = element === undefined ? undefined : scripts[element];
    },
  };
};

Reflect.set(window, INSTALLER, install);
