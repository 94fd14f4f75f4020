import Gtk from 'gi://Gtk?version=3.0';
import { failure, type Result, success } from '../../../common/core/result.ts';
import { buildForm, numberField } from '../../../common/ui/form.ts';
import { typedChoice } from '../../../common/ui/typed-choice.ts';
import { styled } from '../../../common/ui/widgets.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { parseSize } from '../../puzzle/core/formats/game-id.ts';
import { areaOf, isLegalSize, MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import { MAX_BOOK_PUZZLES } from '../core/limits.ts';
import type { BookPart } from '../core/make-book.ts';

const LISTED_SIZES = [4, 5, 6, 7, 8, 9, 10, 12].map((side) => `${side}×${side}`);
const FIRST_SIZE = '6×6';
const FIRST_COUNTS: Readonly<Record<Level, number>> = { easy: 4, medium: 4, tricky: 4, hard: 0 };

/** Asks how many puzzles of each level a booklet should hold, and of which size. */
export class LevelsForm {
  readonly widget: Gtk.Grid;
  readonly #rows = LEVELS.map((level) => ({
    level,
    count: Object.assign(numberField(0, MAX_BOOK_PUZZLES), { value: FIRST_COUNTS[level], hexpand: true }),
    size: typedChoice(
      tr('Size of the level {level}', { level: nameLevel(level) }),
      LISTED_SIZES,
      FIRST_SIZE,
      6,
    ),
  }));

  /** Builds the form, which calls `changed` after each change. */
  constructor(changed: () => void) {
    const labels: Record<Level, string> = {
      easy: tr('_Easy'),
      medium: tr('_Medium'),
      tricky: tr('Tric_ky'),
      hard: tr('Har_d'),
    };
    this.widget = Object.assign(buildForm(this.#rows.map(({ level, count }) => [labels[level], count])), {
      rowSpacing: 4,
    });
    this.#rows.forEach(({ count, size }, line) => {
      count.get_accessible().accessibleDescription = tr('How many puzzles of this level');
      this.widget.attach(size, 2, line, 1, 1);
      count.connect('value-changed', changed);
      size.connect('changed', changed);
    });
    this.widget.insert_row(0);
    for (const [index, label] of [tr('Puzzles'), tr('Size')].entries())
      this.widget.attach(styled(new Gtk.Label({ label, xalign: 0 }), 'dim-label'), index + 1, 0, 1, 1);
  }

  /** The puzzles that are asked for, or what is wrong with a size. */
  get parts(): Result<BookPart[], string> {
    const parts: BookPart[] = [];
    for (const row of this.#rows.filter(({ count }) => count.value > 0)) {
      const text = row.size.get_active_text() ?? '';
      const size = parseSize(text.replace(/\s/g, ''));
      if (!size || !isLegalSize(size) || areaOf(size) < 2)
        return failure(
          tr('{text} is no size such as 6×6, with sides of at most {limit}', {
            text: quote(text),
            limit: MAX_SIDE,
          }),
        );
      parts.push({ level: row.level, count: row.count.get_value_as_int(), size });
    }
    return success(parts);
  }
}
