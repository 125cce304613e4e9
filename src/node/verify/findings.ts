// How what is found in a lesson is put to its author.

import type { Step } from '../../core/lesson/types';
import type { Problem } from '../../core/problem';
import type { Verdict } from '../../core/verdict';
import type { CourseLesson } from '../course/load';

export function atStep(lesson: CourseLesson, step: Step, finding: string): string {
  return `${lesson.path}:${step.line}: Step "${step.id}": ${finding}`;
}

export function describeProblem({ kind, place, ...facts }: Problem): string {
  const what = 'message' in facts ? facts.message : `${kind}${listed(facts)}`;
  return place ? `${what} (${place.file}, line ${place.line})` : what;
}

export function describeVerdict(verdict: Verdict): string {
  if (verdict.passed) return 'passed';
  return `${'reason' in verdict ? verdict.reason : `"${verdict.messageId}"`}${listed(verdict.details)}`;
}

function listed(facts: object): string {
  const pairs = Object.entries(facts).map(([name, value]) => `${name}: ${value}`);
  return pairs.length > 0 ? ` (${pairs.join(', ')})` : '';
}
