import type { Language } from '@codemirror/language';
import { Compartment, type Extension, Prec } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';

const language = new Compartment();

async function load(name: string): Promise<Language> {
  if (/\.css$/i.test(name)) return (await import('@codemirror/lang-css')).cssLanguage;
  return (await import('./html-language')).htmlLanguage;
}

/** Colours HTML and CSS, whose grammars are fetched when such a file is first shown. */
export function otherLanguages(name: string): Extension {
  if (!/\.(html?|css)$/i.test(name)) return [];
  const fetcher = ViewPlugin.define((view) => {
    let isShown = true;
    load(name).then(
      (loaded) => isShown && view.dispatch({ effects: language.reconfigure(Prec.high(loaded)) }),
      // The file can be edited all the same.
      () => undefined,
    );
    return {
      destroy() {
        isShown = false;
      },
    };
  });
  return [language.of([]), fetcher];
}
