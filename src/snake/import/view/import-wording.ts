import { hasLostCharacters } from '../../../common/core/text.ts';
import { type Complaint, describeNotUnicode } from '../../../common/view/complaint.ts';
import { quote } from '../../../common/view/quote.ts';
import { tr, trn } from '../../../common/view/translate.ts';
import { isLadder, MAX_SIDE } from '../../board/core/board.ts';
import { MAX_LISTED } from '../../board/view/wording/fault-wording.ts';
import type {
  Ignored,
  Imported,
  ImportFault,
  ImportKind,
  ImportNote,
  PossibleSide,
} from '../core/reading.ts';

/** Names a kind of file, to follow "read as". */
function describeKind(kind: ImportKind): string {
  switch (kind) {
    case 'text':
      return tr('plain text');
    case 'spreadsheet':
      return tr('a spreadsheet');
    case 'json':
      return 'JSON';
    case 'yaml':
      return 'YAML';
    case 'matrix':
      return tr('a matrix of targets, top row first');
  }
}

/** Names a part of the file that was passed over. */
function describeIgnored({ what, text: part }: Ignored): string {
  const text = quote(part);
  switch (what) {
    case 'comment':
      return tr('ignored the comment {text}', { text });
    case 'title':
      return tr('ignored the title {text}', { text });
    case 'column':
      return tr('ignored the column {text}', { text });
    case 'setting':
      return tr('ignored the setting {text}', { text });
    case 'text':
      return tr('ignored {text}', { text });
  }
}

/** Says what was decided or changed. */
function describeNote(note: ImportNote): string {
  switch (note.kind) {
    case 'as-squares':
      return tr('took {value} as the count of squares', { value: note.value });
    case 'size-as-squares':
      return tr(
        'took the size {value} as the count of squares, since no square is above it; if it is the side, give --side {value}',
        { value: note.value },
      );
    case 'as-jumps':
      return tr('took {value} as the count of jumps', { value: note.value });
    case 'as-jump':
      return tr('took {from} {to} as a jump, not as rows and columns', {
        from: note.jump.from,
        to: note.jump.to,
      });
    case 'as-shape':
      return tr('took {columns} {rows} as columns and rows; if it is a jump, write {columns} -> {rows}', {
        columns: note.columns,
        rows: note.rows,
      });
    case 'maybe-jumps':
      return tr('took {value} as the side; if it is the count of jumps, give the side with --side', {
        value: note.value,
      });
    case 'usual-side':
      return tr('the file gives no side; took {side}, which is usual for its kind (--side gives another)', {
        side: note.side,
      });
    case 'given-side':
      return tr('the file gives no side; took {side}, as asked', { side: note.side });
    case 'chain':
      return tr('followed the chain from {from} through {to} to its end, {end}', {
        from: note.jump.from,
        to: note.jump.to,
        end: note.end,
      });
    case 'repeat':
      return tr('dropped a repeat of the jump from {from} to {to}', {
        from: note.jump.from,
        to: note.jump.to,
      });
    case 'ignored':
      return describeIgnored(note);
  }
}

/** Words the first of some notes, and counts the rest. */
function listNotes(notes: readonly ImportNote[], describeRest: (count: number) => string): Complaint[] {
  const listed = notes.slice(0, MAX_LISTED).map((note) => ({ at: note.at, message: describeNote(note) }));
  const unlisted = notes.length - listed.length;
  return unlisted === 0 ? listed : [...listed, { message: describeRest(unlisted) }];
}

/** Says how a file was read, then what was decided or changed, then what was ignored. */
export function describeImport({ board, kind, notes }: Imported): Complaint[] {
  const ladders = board.jumps.filter(isLadder).length;
  const message = tr('read as {kind}: {size}, {ladders} and {snakes}', {
    kind: describeKind(kind),
    size:
      board.columns === board.rows
        ? tr('side {side}', { side: board.columns })
        : `${board.columns}x${board.rows}`,
    ladders: trn('{count} ladder', '{count} ladders', ladders),
    snakes: trn('{count} snake', '{count} snakes', board.jumps.length - ladders),
  });
  const changes = notes.filter((note) => note.kind !== 'ignored');
  const ignored = notes.filter((note) => note.kind === 'ignored');
  return [
    { message },
    ...listNotes(changes, (count) =>
      trn('and made {count} more change', 'and made {count} more changes', count),
    ),
    ...listNotes(ignored, (count) =>
      trn('and ignored {count} more part', 'and ignored {count} more parts', count),
    ),
  ];
}

/** Says what one choice of side takes the file to mean. */
function describePossibleSide({ meaning, value }: PossibleSide): string {
  switch (meaning) {
    case 'side':
      return tr('{value} is the side', { value });
    case 'squares':
      return tr('{value} is the count of squares', { value });
    case 'jumps':
      return tr('{value} is the count of jumps, on the smallest board that holds them', { value });
    case 'smallest':
      return tr('the smallest board that holds square {value}', { value });
    case 'usual':
      return tr('the usual board');
  }
}

/** Writes the squares of a loop, back to its first. */
function describeLoop(squares: readonly number[]): string {
  const rest = squares.length > MAX_LISTED ? ['...'] : [];
  return [...squares.slice(0, MAX_LISTED), ...rest, squares[0]].join(' -> ');
}

/** Says why a file cannot be imported. */
function describeCause(fault: ImportFault): string {
  switch (fault.kind) {
    case 'empty':
      return tr('the file is empty');
    case 'not-text':
      return tr('this is not a text file');
    case 'unknown':
      return tr('found no board in this file');
    case 'open-comment':
      return tr('this comment is never closed');
    case 'too-large':
      return tr('the file is larger than the limit of {mebibytes} MiB', { mebibytes: fault.mebibytes });
    case 'not-integer':
      return tr('{token} is not an integer', { token: quote(fault.text) });
    case 'not-jump':
      return tr('cannot read {text} as a jump or a setting', { text: quote(fault.text) });
    case 'unpaired':
      return tr('{text} has a square without a partner', { text: quote(fault.text) });
    case 'unused':
      return tr(
        '{text} may hold squares, but is not a known list of jumps; name it ladders or snakes, or remove it',
        { text: quote(fault.text) },
      );
    case 'not-list':
      return tr('{text} is not a known kind of jump; name it ladders or snakes, or remove it', {
        text: quote(fault.text),
      });
    case 'coordinates':
      return tr('{text} looks like coordinates; give each square by its number', { text: quote(fault.text) });
    case 'signed':
      return tr('{text} has a sign, so it may be a distance; give the square where the jump ends', {
        text: quote(fault.text),
      });
    case 'action':
      return tr(
        'square {square} has the action {name}, for which there is no rule; a square can miss one turn or roll again',
        {
          square: fault.square,
          name: quote(fault.name),
        },
      );
    case 'action-on-goal':
      return tr('the goal cannot have the action {name}, since reaching it wins', {
        name: quote(fault.name),
      });
    case 'too-deep':
      return tr('lists and maps are nested deeper than the limit of {limit} levels', { limit: fault.limit });
    case 'too-many-parts':
      return tr('the file has more than the limit of {limit} words and signs', { limit: fault.limit });
    case 'too-many-aliases':
      return tr('the aliases stand for more than the limit of {limit} values', { limit: fault.limit });
    case 'bad-syntax':
      return fault.format === 'CSV'
        ? tr('a quotation mark in this row is not closed at the end of its cell')
        : tr('this is not valid {format}; check the brackets, commas, quotation marks and indents', {
            format: fault.format,
          });
    case 'several-boards':
      return tr('a second board starts here; keep one board in the file');
    case 'uneven-row':
      return tr('the matrix is uneven: this row has a length of {found}, and the first of {columns}', {
        found: fault.found,
        columns: fault.columns,
      });
    case 'wrong-count':
      return tr('the count is {stated}, but the list has {found}', {
        stated: fault.stated,
        found: fault.found,
      });
    case 'ambiguous':
      return fault.readings.some(({ meaning }) => meaning === 'side')
        ? tr('the size can be read in more than one way; choose with --side')
        : tr('the file gives no side; give one with --side');
    case 'not-square':
      return tr('--side does not suit a board of {columns} by {rows}', {
        columns: fault.columns,
        rows: fault.rows,
      });
    case 'shape-or-jump':
      return tr('{columns} {rows} may be the size or a jump; write {columns}x{rows} or {columns} -> {rows}', {
        columns: fault.columns,
        rows: fault.rows,
      });
    case 'other-shape':
      return tr('the size {value} contradicts the {columns} by {rows} that the file also gives', {
        value: fault.value,
        columns: fault.columns,
        rows: fault.rows,
      });
    case 'not-square-count':
      return tr('a board of {value} squares needs its columns and rows; give them by name', {
        value: fault.value,
      });
    case 'not-square-size':
      return tr('a board of {value} squares is not square; if {value} is the side, give --side {value}', {
        value: fault.value,
      });
    case 'bad-side':
      return tr('the side {token} is out of range; it must be from 1 to {limit}', {
        token: fault.value,
        limit: MAX_SIDE,
      });
    case 'two-sizes':
      return tr('the size {value} contradicts the side of {side} that the file also gives', {
        value: fault.value,
        side: fault.side,
      });
    case 'other-side':
      return tr('--side {side} contradicts the file, which gives the size as {value}', {
        value: fault.value,
        side: fault.side,
      });
    case 'off-board':
      return tr('square {token} is outside the board, which runs from 1 to {goal}', {
        token: fault.square,
        goal: fault.goal,
      });
    case 'wrong-label': {
      const { from, to } = fault.jump;
      return fault.label === 'ladder'
        ? tr('the label contradicts the direction: a ladder cannot lead down from {from} to {to}', {
            from,
            to,
          })
        : tr('the label contradicts the direction: a snake cannot lead up from {from} to {to}', { from, to });
    }
    case 'shared-start':
      return tr('two jumps start on square {from}: one to {other}, and one to {to}', {
        from: fault.jump.from,
        to: fault.jump.to,
        other: fault.other.to,
      });
    case 'loop':
      return tr('the jumps make a loop: {squares}', { squares: describeLoop(fault.squares) });
  }
}

/** Words a refusal: the cause, and then each side that could be chosen. */
export function describeImportFault(fault: ImportFault): Complaint[] {
  const readings = fault.kind === 'ambiguous' ? fault.readings : [];
  if ('text' in fault && hasLostCharacters(fault.text))
    return [{ at: fault.at, message: describeNotUnicode(fault.text) }];
  return [
    { at: fault.at, message: describeCause(fault) },
    ...readings.map((reading) => ({ message: `--side ${reading.side}: ${describePossibleSide(reading)}` })),
  ];
}
