import { decodeText } from '../../../common/core/text.ts';
import { sameShape } from '../../board/core/board.ts';
import { type Draft, parseDraft } from '../../board/core/board-file.ts';
import { extentOf } from './extent.ts';
import { isForeign, isPlainMistake } from './foreign.ts';
import { importBoard } from './import-board.ts';
import type { Imported, ImportFault, PossibleSide } from './reading.ts';

const NOT_SQUARE = new Set<ImportFault['kind']>(['not-square-count', 'not-square-size']);

/** One way to read a file. */
export interface Choice {
  readonly imported: Imported;
  /** Whether this is what a legal file says in our own format, so that nothing is imported. */
  readonly asWritten: boolean;
  /** If the user may set the side: the smallest that holds the jumps. */
  readonly leastSide: number | null;
}

/** What a window can make of a board file. */
export interface Offer {
  readonly text: string;
  /** What the strict parser makes of it. */
  readonly draft: Draft;
  /** The likeliest comes first. There are none if the file cannot be imported, or need not be. */
  readonly choices: readonly Choice[];
  /** Why it cannot be imported, if that says more than the draft's faults. */
  readonly cause: ImportFault | null;
}

/** A side to offer, and whether the file leaves it open. */
interface Side {
  readonly side: number;
  readonly open: boolean;
}

/** Lists the sides of a file that cannot be imported without one. If it gives none, one open choice stands for all. */
function sidesToChoose(readings: readonly PossibleSide[]): Side[] {
  const usual = readings.filter(({ meaning }) => meaning === 'usual');
  return (usual.length > 0 ? usual : readings).map(({ meaning, side }) => ({
    side,
    open: meaning !== 'side' && meaning !== 'squares',
  }));
}

/** Lists the side that the import took, and any other that its notes allow. */
function sidesTaken({ board, notes }: Imported): Side[] {
  const taken = { side: board.columns, open: notes.some(({ kind }) => kind === 'usual-side') };
  const others = notes.flatMap((note) => (note.kind === 'size-as-squares' ? [note.value] : []));
  return [taken, ...others.map((side) => ({ side, open: false }))];
}

/** Tells whether a draft is of our format: it has a side, and all its words are integers. */
function isOurs({ board, faults }: Draft): boolean {
  return board !== null && faults.every(({ kind }) => kind !== 'not-integer');
}

/** Finds the ways in which a file can be read, or else the clearest reason why it cannot. */
export function makeOffer(bytes: Uint8Array): Offer {
  const [text, draft] = [decodeText(bytes), parseDraft(bytes)];
  const legal = draft.faults.length === 0;
  if (isPlainMistake(text, draft.faults)) return { text, draft, choices: [], cause: null };
  const read = importBoard(text);
  if (!read.ok && read.error.kind !== 'ambiguous') {
    const clear = !legal && isForeign(read.error, draft.faults);
    return { text, draft, choices: [], cause: clear ? read.error : null };
  }
  let sides: Side[] = [];
  if (read.ok) sides = sidesTaken(read.value);
  else if (read.error.kind === 'ambiguous') sides = sidesToChoose(read.error.readings);
  const choices = sides.flatMap(({ side, open }): Choice[] => {
    const imported = read.ok && read.value.board.columns === side ? read : importBoard(text, side);
    if (!imported.ok) return [];
    const leastSide = open ? extentOf(imported.value.board.jumps).smallest : null;
    return [
      {
        imported: imported.value,
        asWritten: legal && draft.board !== null && sameShape(imported.value.board, draft.board),
        leastSide,
      },
    ];
  });
  return { text, draft, choices: choices.every(({ asWritten }) => asWritten) ? [] : choices, cause: null };
}

/** Reads an offer's file again, with the side that the user has set for a choice. */
export function withSide({ text }: Offer, choice: Choice, side: number): Choice {
  const imported = importBoard(text, side);
  return imported.ok ? { ...choice, imported: imported.value } : choice;
}

/**
 * Tells whether the editor opens a file as it is, without a question: if it is a board of ours in which the import finds
 * the same side and starts, or if it cannot be imported and no clear cause shows the draft to be a misreading.
 */
export function opensAsItIs({ draft, choices, cause }: Offer): boolean {
  const { board } = draft;
  if (choices.length === 0) return !cause || (!NOT_SQUARE.has(cause.kind) && Boolean(board?.jumps.length));
  const starts = new Set(board?.jumps.map(({ from }) => from));
  return (
    isOurs(draft) &&
    choices.every(
      ({ imported: { board: read } }) =>
        board !== null &&
        sameShape(read, board) &&
        read.jumps.length === starts.size &&
        read.jumps.every(({ from }) => starts.has(from)),
    )
  );
}
