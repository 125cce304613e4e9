import type { Language } from '../../i18n/language';

/** How the site speaks of its course. */
export interface CourseIntro {
  /** Of the installed app. */
  name: string;
  tagline: string;
  description: string;
  heroTitle: string;
  heroText: string;
  footer: string;
  hasGlossary: boolean;
}

declare global {
  namespace App {
    /** What node/site/middleware.ts gives every route and component, as `Astro.locals`. */
    interface Locals {
      language: Language;
      course: CourseIntro;
    }
  }
}
