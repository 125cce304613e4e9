import { pageLanguage } from '../../../i18n/language';
import { createChecker, hiddenSpares } from '../../../runtime/checks/site-checker';
import { compileFor } from '../../../workspace/compile-task';
import { stepsOf } from '../steps';
import { examine } from './examine';
import { Review } from './review';
import { RunningNotes } from './running';
import { takeStill } from './still';

/** The review, with the site's own lessons, compiler and sandboxes. */
export function createReview(): Review {
  const checker = createChecker();
  const spares = hiddenSpares();
  const review: Review = new Review({
    language: pageLanguage(),
    notes: new RunningNotes(() => void review.load()),
    stepsOf,
    examine: (task, files) =>
      examine(task, files, { compile: compileFor, check: (...args) => checker.check(...args) }),
    async still(task, files) {
      const compilation = await compileFor(task, files);
      if ('problems' in compilation) return { lines: [] };
      return takeStill(spares, { ...compilation, assets: task.assets });
    },
  });
  return review;
}
