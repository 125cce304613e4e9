/** Earlier questions, to go through with Up and Down. */
export class QuestionHistory {
  private questions: string[] = [];
  /** How many questions back the box is. At 0 it holds what was being typed. */
  private back = 0;
  private typed = '';

  add(question: string): void {
    this.questions = [...this.questions.filter((each) => each !== question), question];
    this.back = 0;
  }

  /** What the box should hold in place of `current`. */
  move(by: 1 | -1, current: string): string {
    if (this.back === 0) this.typed = current;
    this.back = Math.max(0, Math.min(this.questions.length, this.back + by));
    return this.questions[this.questions.length - this.back] ?? this.typed;
  }
}
