/** Hands the user a file. Characters that file systems refuse are dropped from its name. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|\p{Cc}\p{Cf}]/gu, '');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
