import { signal } from '@preact/signals';

const coarse = matchMedia('(pointer: coarse)');

/** Whether the main pointer is a finger. That changes when a laptop is folded into a tablet. */
export const isTouchScreen = signal(coarse.matches);

coarse.addEventListener('change', ({ matches }) => {
  isTouchScreen.value = matches;
});
