import runtime from 'fledge:sandbox-runtime';
import p5Address from 'p5/lib/p5.min.js?url';
import type { Resources } from './sandbox';

let p5: Promise<string> | undefined;

async function fetchP5(): Promise<string> {
  try {
    const response = await fetch(p5Address);
    if (!response.ok) throw new Error(`p5.js: ${response.status}`);
    return await response.text();
  } catch (error) {
    p5 = undefined;
    throw error;
  }
}

export const siteResources: Resources = {
  runtime,
  tools: async () => (await import('fledge:sandbox-tools')).default,
  p5() {
    p5 ??= fetchP5();
    return p5;
  },
};
