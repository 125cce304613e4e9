/** What the learner is told about files that did not come in just as they were given. */
export const REMARKS = [
  'guessedName',
  'keptNotUtf8',
  'leftOutNotUtf8',
  'repeated',
  'library',
  'dataWithoutTab',
  'ownP5',
  'leftOut',
] as const;

export type Remark = (typeof REMARKS)[number];

/** The names that each remark is about. */
export class Remarks {
  private readonly names = new Map<Remark, Set<string>>();

  add(remark: Remark, name: string): void {
    this.names.set(remark, (this.names.get(remark) ?? new Set<string>()).add(name));
  }

  /** The gravest first. */
  get all(): [Remark, string[]][] {
    return REMARKS.filter((remark) => this.names.has(remark)).map((remark) => [
      remark,
      [...(this.names.get(remark) ?? [])],
    ]);
  }

  /** Whether the program may differ from what was meant. */
  get isWarning(): boolean {
    return REMARKS.slice(0, REMARKS.indexOf('library')).some((remark) => this.names.has(remark));
  }
}
