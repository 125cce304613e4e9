import * as v from 'valibot';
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

const files = v.array(v.object({ name: v.string(), text: v.string() }));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const envelope = v.object({ format: v.literal(FORMAT), version: v.number() });

const contents = v.object({
  name: v.string(),
  lastStep: v.nullable(v.string()),
  work: v.array(
    v.object({
      task: v.string(),
      title: v.optional(v.string()),
      files,
      savedAt: time,
      edited: v.boolean(),
      starter: v.string(),
      sound: files,
      passed: v.boolean(),
      hintsOpened: v.pipe(v.number(), v.finite()),
      solutionOpened: v.boolean(),
      guess: v.optional(v.string()),
      history: v.array(v.object({ files, savedAt: time, reason: v.picklist(REASONS) })),
      storage: v.optional(v.array(v.tuple([v.string(), v.string()]))),
    }),
  ),
  assets: v.record(v.string(), v.pipe(v.string(), v.regex(DATA_URL))),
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
  if (!v.is(envelope, json)) return 'notProgress';
  if (json.version > FORMAT_VERSION) return 'newer';
  const { success, output } = v.safeParse(contents, json);
  return success ? output : 'damaged';
}
