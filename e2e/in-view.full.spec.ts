import { LANGUAGES } from '../src/i18n/language';
import { CHROMEBOOK, expectEveryStepInView, lessons, practice } from './support/in-view';
import { test } from './support/workspace-page';

test.use({ viewport: CHROMEBOOK, contextOptions: { reducedMotion: 'reduce' } });

for (const language of LANGUAGES) {
  for (const lesson of [...lessons, ...practice]) {
    test(`every task of ${lesson.id} is in view in ${language}`, ({ page }) =>
      expectEveryStepInView(page, lesson, language));
  }
}
