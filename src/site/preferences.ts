import { BASE } from './address';

// Small settings, which are simply forgotten where the browser refuses storage.

export function preference(name: string): string | null {
  try {
    return localStorage.getItem(`fledge${BASE}${name}`);
  } catch {
    return null;
  }
}

export function setPreference(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`fledge${BASE}${name}`);
    else localStorage.setItem(`fledge${BASE}${name}`, value);
  } catch {
    // The notice about drafts already says that nothing is being saved.
  }
}
