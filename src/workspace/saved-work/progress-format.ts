import * as z from 'zod/mini';
import { DATA_URL } from '../../core/data-url';
import { FORMAT_VERSION, REASONS, type Work } from '../../core/work';

const FORMAT = 'fledge-progress';

export const LARGEST_FILE_MB = 400;

export interface ProgressFile {
  name: string;
  lastStep: string | null;
  work: Work[];
  /** Data URLs by id. */
  assets: Record<string, string>;
}

export type FileFault = 'tooLarge' | 'notUtf8' | 'notProgress' | 'damaged' | 'newer';

const files = z.array(z.object({ name: z.string(), text: z.string() }));
const time = z.number().check(z.gte(0), z.lte(8.64e15));

const envelope = z.object({ format: z.literal(FORMAT), version: z.number() });

const contents = z.object({
  name: z.string(),
  lastStep: z.nullable(z.string()),
  work: z.array(
    z.object({
      task: z.string(),
      title: z.optional(z.string()),
      files,
      savedAt: time,
      edited: z.boolean(),
      starter: z.string(),
      sound: files,
      passed: z.boolean(),
      hintsOpened: z.number(),
      solutionOpened: z.boolean(),
      history: z.array(z.object({ files, savedAt: time, reason: z.enum(REASONS) })),
    }),
  ),
  assets: z.record(z.string(), z.string().check(z.regex(DATA_URL))),
});

export function writeProgressFile(file: ProgressFile): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...file });
}

/** The whole file is checked here, so that a bad one changes nothing. */
export async function readProgressFile(blob: Blob): Promise<ProgressFile | FileFault> {
  if (blob.size > LARGEST_FILE_MB * 1e6) return 'tooLarge';
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await blob.arrayBuffer());
  } catch {
    return 'notUtf8';
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'notProgress';
  }
  const { data: header } = envelope.safeParse(json);
  if (!header) return 'notProgress';
  if (header.version > FORMAT_VERSION) return 'newer';
  return contents.safeParse(json).data ?? 'damaged';
}
