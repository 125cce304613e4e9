/** A page is set up out of sight, where a lazy picture never loads and `decode` may never end. */
export async function arrivalOf(image: HTMLImageElement): Promise<void> {
  if (image.loading === 'lazy') image.loading = 'eager';
  if (image.complete) return;
  await new Promise((resolve) => {
    image.addEventListener('load', resolve);
    image.addEventListener('error', resolve);
  });
}
