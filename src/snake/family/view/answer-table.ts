import { tr } from '../../../common/view/translate.ts';
import { formatCsv } from '../../board/core/labels/csv.ts';
import type { Family } from '../core/state.ts';
import { nameOf } from './family-wording.ts';
import { cardText, nameVerdict } from './question-wording.ts';

/** Lists who answered what, in the order of play. */
export function answerRows({ setup, answers }: Family) {
  return answers.map(({ seat, square, typed, verdict }) => {
    const card = setup.game.squares.get(square) ?? {};
    const [question, answer] = [cardText(card), card.answer ?? ''];
    return { player: nameOf(setup, seat), square, question, answer, typed, verdict };
  });
}

/** Writes the answers as CSV for a spreadsheet, with headings and verdicts in the user's language. */
export function formatAnswers(family: Family): string {
  const header = [tr('Player'), tr('Square'), tr('Question'), tr('Answer'), tr('Typed'), tr('Result')];
  const rows = answerRows(family).map((row) => [
    row.player,
    row.square,
    row.question,
    row.answer,
    row.typed,
    nameVerdict(row.verdict),
  ]);
  return formatCsv(header, rows);
}
