import { isScriptName } from './file-kinds';
import type { SourceFile } from './program';

export function bytesOfDataUrl(url: string): Uint8Array {
  const binary = atob(url.slice(url.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export const textOfDataUrl = (url: string): string => new TextDecoder().decode(bytesOfDataUrl(url));

/** The libraries among some assets, with their code. */
export function librariesIn(assets: Record<string, string>): SourceFile[] {
  return Object.entries(assets)
    .filter(([name]) => isScriptName(name))
    .map(([name, url]) => ({ name, text: textOfDataUrl(url) }));
}
