// Making a booklet, from the seed to the PDF.
import { projectPath } from '../support/lab.mjs';
import { under } from '../support/table.mjs';

const LEVELS = 'easy=25,medium=25,tricky=25,hard=25';

export const method = `CPU of the whole process of signpost book --levels ${LEVELS} --seed 1:
generating, grading, and writing the PDF with its answers.`;

/** Makes a book of each size. */
export async function measure(lab) {
  const rows = [];
  for (const side of [6, 8]) {
    const options = ['--size', side, '--levels', LEVELS, '--seed', 1, '--ids', '-'];
    const { output, cpu } = await lab.time([
      projectPath('bin/signpost'),
      'book',
      ...options,
      '-o',
      lab.write('book.pdf', ''),
    ]);
    if (new Set(output.trim().split('\n')).size !== 100) throw new Error('the book lacks 100 puzzles');
    rows.push(under(10_000, `book of 100 puzzles, ${side}×${side}`, cpu, 'ms'));
  }
  return rows;
}
