import { pageLanguage } from '../../../i18n/language';
import { neverAborts } from '../../../runtime/abort';
import { checker } from '../../../runtime/checks/site-checker';
import { BrowserFreezeMarks } from '../../../ui/storage/freeze-marks';
import { windowChannel } from '../../../ui/storage/window-channel';
import { compileFor } from '../../../workspace/compile-task';
import { stepsOf } from '../steps';
import { examine } from './examine';
import { Review } from './review';
import { takeStill } from './still';

/** The review, with the site's own lessons, compiler and sandboxes. */
export function createReview(): Review {
  return new Review({
    language: pageLanguage(),
    marks: new BrowserFreezeMarks({
      prefix: 'review-running/',
      learner: '',
      silentMs: () => 0,
      pausesWhenHidden: false,
    }),
    otherTabs: windowChannel('review'),
    stepsOf,
    examine: (task, attempt) =>
      examine(task, attempt, {
        compile: compileFor,
        check: (...args) => checker.check(...args, neverAborts),
      }),
    async still(task, files) {
      const compilation = await compileFor(task, files);
      if ('problems' in compilation) return { lines: [] };
      return takeStill({ ...compilation, assets: task.assets });
    },
  });
}
