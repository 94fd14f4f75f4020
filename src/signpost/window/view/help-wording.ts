import { tr } from '../../../common/view/translate.ts';
import { type Example, SAMPLE_PATH } from './help-art.ts';

/** A few words under a heading. */
export interface Topic {
  readonly title: string;
  readonly text: string;
}

/** Tells, with a picture each, all that is needed to play. */
export function firstSteps(): (Topic & Example)[] {
  return [
    {
      title: tr('Make one path'),
      text: tr('Start at 1 and end on the star. Visit every square once.'),
      chains: [SAMPLE_PATH],
    },
    {
      title: tr('Follow the arrows'),
      text: tr(
        'An arrow points to the next square. That may be close or far away: here, 2 is one of the two bright squares.',
      ),
      chains: [],
      square: 6,
    },
    {
      title: tr('Find a sure step'),
      text: tr('Only one arrow points to the top right corner: the arrow of 1. So that corner must be 2.'),
      chains: [[6, 8]],
    },
    {
      title: tr('Link two squares'),
      text: tr(
        'Drag from a square to the next, or click one and then the other. The numbers fill in by themselves.',
      ),
      chains: [[6, 8, 4, 3]],
    },
  ];
}

/** Says what each thing on a square means, with a square that has it. */
export function squareSigns(): (Topic & Example)[] {
  return [
    {
      title: tr('A number in a box'),
      text: tr('This is a clue. It is right, and it never changes.'),
      chains: [],
      square: 5,
    },
    { title: tr('A dot'), text: tr('Nothing leads to this square yet.'), chains: [], square: 4 },
    {
      title: tr('A thin arrow'),
      text: tr('This square has its next square. A thick arrow still needs one.'),
      chains: [[6, 8, 4]],
      square: 8,
    },
    {
      title: tr('Letters'),
      text: tr(
        'You can link squares before you know their numbers. Then a+1 comes after a. Their colour shows that they belong together.',
      ),
      chains: [[4, 3]],
      square: 3,
    },
    {
      title: tr('A triangle'),
      text: tr('This number is there twice, or does not fit. One of your links is wrong.'),
      chains: [
        [4, 3, 7, 5],
        [6, 8, 0],
      ],
      square: 0,
    },
    { title: tr('The star'), text: tr('The path ends here.'), chains: [], square: 2 },
  ];
}

/** Tells of the rest, for a player who has begun. */
export function furtherTopics(): Topic[] {
  return [
    {
      title: tr('Stuck?'),
      text: tr(
        'Press Hint to see where to look. Press it again to learn why, and again for the link. Check shows wrong links.',
      ),
    },
    {
      title: tr('Change your mind'),
      text: tr(
        'Undo takes a step back, and never counts as help. To unlink a square, drag it off the board.',
      ),
    },
    {
      title: tr('Link faster'),
      text: tr(
        'Double click a square that has only one way to go. Drag with the right button to link backwards. Blue numbers show what a link would give.',
      ),
    },
    {
      title: tr('Play with the keys'),
      text: tr(
        'The arrow keys move. Return picks a square, Tab goes to where it can lead, and Return links. Ctrl+? lists all the keys.',
      ),
    },
    {
      title: tr('Hard puzzles'),
      text: tr(
        'Pencil crosses out a link that cannot be right. Set a Checkpoint to try an idea, then keep it or go back.',
      ),
    },
    {
      title: tr('Take a break'),
      text: tr(
        'Pause (F4) stops the clock and hides the board. F11 fills the screen. Your game is saved by itself.',
      ),
    },
    {
      title: tr('A puzzle every day'),
      text: tr(
        'Everyone gets the same one: find it under New Game. Solve it day after day, and your streak grows.',
      ),
    },
    {
      title: tr('Share or print'),
      text: tr(
        'After a win, Copy Result gives you a line to send. A friend pastes it here (Ctrl+V) to play the same puzzle. Q shows a code for a phone, Ctrl+P prints, and Booklet in the menu makes a book.',
      ),
    },
    {
      title: tr('Make your own'),
      text: tr('Make a Puzzle (F12) lets you draw one, or copy one in from paper.'),
    },
  ];
}
