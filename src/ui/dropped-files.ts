/** A file, with its place in a dropped folder. */
export interface Dropped {
  path: string;
  file: Blob;
}

export function chosenFiles(files: Iterable<File>): Dropped[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Every file of a drop, with folders opened. Call it during the event: the items do not last. */
export async function droppedFiles({ items }: DataTransfer): Promise<Dropped[]> {
  const pending = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? filesIn(entry) : chosenFiles(file ? [file] : []);
  });
  return (await Promise.all(pending)).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[] = [];
  const { compare } = new Intl.Collator('en', { numeric: true });
  // A folder is read a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    // Its order is the disk's, which means nothing to its owner.
    if (batch.length === 0) return files.sort((a, b) => compare(a.path, b.path));
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
