import { failure, type Result, success } from '../../../../common/core/result.ts';
import type { Ignored, ImportFault, ImportKind, Label, Reading, ReadJump, SizeClaim } from '../reading.ts';
import { type Cell, sizesOf } from './cells.ts';
import { findJumpFields, type JumpFields, jumpOf } from './jump-fields.ts';

/** Gathers what a reader of trees or tables finds, or else its first fault. */
export class Findings {
  readonly sizes: SizeClaim[] = [];
  readonly jumps: ReadJump[] = [];
  readonly #ignored = new Map<string, Ignored>();
  readonly #fields = new Map<string, readonly JumpFields[]>();
  #kind: ImportKind;
  #fault: ImportFault | undefined;
  #faultIfEmpty: ImportFault | undefined;

  /** Starts with nothing found. */
  constructor(kind: ImportKind) {
    this.#kind = kind;
  }

  /** Tells whether there is a fault, so that reading on is of no use. */
  get refused(): boolean {
    return this.#fault !== undefined;
  }

  /** Keeps a fault, unless there is an earlier one. */
  refuse(fault: ImportFault): void {
    this.#fault ??= fault;
  }

  /** Keeps a fault for the case that no jump is found, since the file is clearly meant to have some. */
  refuseIfEmpty(fault: ImportFault): void {
    this.#faultIfEmpty ??= fault;
  }

  /** Notes a part that is passed over. One that every jump has is named once. */
  ignoreOnce(what: Ignored['what'], { text, at }: Omit<Ignored, 'what'>): void {
    if (!this.#ignored.has(text)) this.#ignored.set(text, { what, text, at });
  }

  /** Finds the ends of jumps among names. Lists repeat the same names, so each set is looked at once. */
  fieldsOf(names: readonly string[]): readonly JumpFields[] {
    const key = names.join('\n');
    const fields = this.#fields.get(key) ?? findJumpFields(names);
    this.#fields.set(key, fields);
    return fields;
  }

  /** Adds the value of a size. */
  addSize(meaning: SizeClaim['meaning'], cells: readonly Cell[]): void {
    const sizes = sizesOf(meaning, cells);
    if (sizes.ok) this.sizes.push(...sizes.value);
    else this.refuse(sizes.error);
  }

  /** Adds a jump once for each thing that it is called, so that a wrong label is found among right ones. */
  addJump(ends: readonly Cell[], labels: readonly (Label | undefined)[], fields?: JumpFields): void {
    if (fields?.anySquare && ['', '-1', '0', ends[0].text].includes(ends[1]?.text)) return;
    const both = labels.includes('ladder') && labels.includes('snake');
    for (const label of both ? (['ladder', 'snake'] as const) : [labels.find(Boolean)]) {
      const jump = jumpOf(ends, label, both ? undefined : fields?.partsOf);
      if (jump.ok) this.jumps.push(jump.value);
      else this.refuse(jump.error);
    }
  }

  /** Adds a matrix that stands in a tree, which then counts as one. */
  addMatrix(matrix: Result<Reading, ImportFault>): void {
    if (!matrix.ok) {
      this.refuse(matrix.error);
      return;
    }
    this.#kind = 'matrix';
    this.sizes.push(...matrix.value.sizes);
    for (const jump of matrix.value.jumps) this.jumps.push(jump);
  }

  /** Gives all that was found. */
  finish(): Result<Reading, ImportFault> {
    const fault = this.#fault ?? (this.jumps.length === 0 ? this.#faultIfEmpty : undefined);
    if (fault) return failure(fault);
    const ignored = [...this.#ignored.values()].sort((a, b) => (a.at?.line ?? 0) - (b.at?.line ?? 0));
    return success({ kind: this.#kind, sizes: this.sizes, jumps: this.jumps, ignored });
  }
}
