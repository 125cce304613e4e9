import type { Message, transform } from 'esbuild-wasm';
import type { Problem } from '../../core/problem';
import type { SourceFile } from '../../core/program';
import { compactMappings } from './compact-mappings';

export type Transform = typeof transform;

/** Any `format`, tree shaking or `strict` here would lose top-level names or sloppy mode. */
export async function stripTypes(
  file: SourceFile,
  transform: Transform,
): Promise<{ code: string; mappings: string } | { problem: Problem }> {
  try {
    const { code, map } = await transform(file.text, {
      loader: 'ts',
      target: 'es2022',
      charset: 'utf8',
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
    });
    return { code, mappings: compactMappings(code, JSON.parse(map).mappings) };
  } catch (error) {
    const [first] = (error as { errors?: Message[] }).errors ?? [];
    if (!first?.location) throw error;
    const { line, column: bytes, lineText } = first.location;
    // esbuild counts an error's column in UTF-8 bytes.
    const before = new TextDecoder().decode(new TextEncoder().encode(lineText).subarray(0, bytes));
    const place = { file: file.name, line, column: before.length };
    return { problem: { kind: 'syntax', message: first.text, place } };
  }
}
