import { tr } from '../../../common/view/translate.ts';
import { describeLinkFault } from '../../puzzle/view/play-wording.ts';
import type { Topic } from '../core/boards.ts';
import type { Exercise, LessonFault } from '../core/exercise.ts';

/** What the lesson says about a board as it stands. `keys` is empty where no new key is taught. */
export interface LessonWords {
  readonly title: string;
  readonly step: string;
  readonly keys: string;
}

/** Words the current step, or the praise after the last. The marked squares are called by the names passed in. */
export function describeExercise(
  { board, stepIndex }: Exercise,
  [first, second, third]: readonly string[],
): LessonWords {
  const names = { first, second, third };
  const topics: Record<Topic, { title: string; keys?: string; steps: string[] }> = {
    reach: {
      title: tr('Arrows reach far'),
      keys: tr('Keys: Return on the first square, the arrow keys to the second, and Return again.'),
      steps: [
        tr(
          'Join all the squares into one chain, from 1 to the star. An arrow points at every square in its line, near or far. Click the 1, then the square at {first}.',
          names,
        ),
        tr(
          'You jumped over two squares, and made the 2. The star must come last, so click the 2, then {first}.',
          names,
        ),
        tr('That is a whole chain! The 3 points at the 4, so the last link made itself.'),
      ],
    },
    drag: {
      title: tr('Dragging is quicker'),
      keys: tr(
        'Keys: Return picks a square, Tab steps through the squares that it can lead to, and Return links.',
      ),
      steps: [
        tr('Press on the 1, drag to {first}, and let go. Arrows can point diagonally, too.', names),
        tr('Just so. Now drag on from each new number, all the way to the star.'),
        tr('Well done! In a game, drag a square off the board or press Delete to unlink it.'),
      ],
    },
    letters: {
      title: tr('Chains with letters'),
      steps: [
        tr(
          'The 1 could go two ways, so start elsewhere. {first} points at only one square. Link it to {second}.',
          names,
        ),
        tr(
          'Their numbers are not known yet, so they show a and a+1. Nothing may lead to the 1, so link {first} to {second}.',
          names,
        ),
        tr('A new chain gets a new letter. Only one square is free for {first}: link it to {second}.', names),
        tr('Two chains became one. Now link the 1 to {first}, and watch the letters.', names),
        tr('The letters turned into numbers! Carry on from the 5.'),
        tr('Lovely. Make any link that you are sure of, and the numbers will follow.'),
      ],
    },
    dots: {
      title: tr('Working backwards'),
      keys: tr(
        'Keys: Space picks a square, Tab steps through the squares that can lead to it, and Return links.',
      ),
      steps: [
        tr(
          'A dot means that nothing leads to a square yet. The 7 has one, and only {first} points at it. Drag from the 7 to {first} with the right mouse button.',
          names,
        ),
        tr('That made the 6, which has a dot too. Only {first} points at it, so go back once more.', names),
        tr('Your turn. Which arrow points at the star? And which can lead to the last dots?'),
        tr('No dots are left! When the way ahead is unclear, ask what can lead to a dot.'),
      ],
    },
    bridges: {
      title: tr('Bridging a gap'),
      steps: [
        tr(
          'Just two squares fit between the 3 and the 6. The 3 points at {first} and {second}, but only {first} gets there in time, by way of {third}. Link the 3 to {first}.',
          names,
        ),
        tr('Now the 5 must lie on the arrow of the 4, and point at the 6. Link the 4 to {first}.', names),
        tr('That is a bridge. Build the next one yourself, from the 8 to the 11.'),
        tr('Both bridges hold! Numbers that are close together are a good place to look.'),
      ],
    },
    trials: {
      title: tr('Trying it out'),
      steps: [
        tr(
          'In a tricky puzzle, sometimes no link is certain. The 3 could go to {first} or {second}. Try {first}, and see what follows.',
          names,
        ),
        tr('If that is right, the 5 has only one way to go. Link it to {first}.', names),
        tr(
          'A dead end! {first} points only at squares that are taken, so the try was wrong. Undo it, with the button or Ctrl+Z.',
          names,
        ),
        tr('Now you know for sure: the 3 must go to {first}. Link them.', names),
        tr('The rest is yours. Look at the arrows, and at the dots.'),
        tr('You know all that you need! If you get stuck in a game, Hint shows you where to look. Have fun.'),
      ],
    },
  };
  const { title, keys = '', steps } = topics[board.topic];
  return { title, keys, step: steps[stepIndex] };
}

/** Says kindly why a move does not stand. */
export function describeLessonFault(fault: LessonFault): string {
  switch (fault) {
    case 'wrong':
      return tr('A fair try, but the chain could not be finished that way. Have another go.');
    case 'reversed':
      return tr('Nearly! Link those two the other way round.');
    case 'too-early':
      return tr('Well spotted, that link is right! Save it for a moment, and do this step first.');
    case 'off-trial':
      return tr('Let us follow this try to its end first.');
    case 'unlinked':
      return tr('That is how to unlink. Here the links can stay, so they are back.');
    case 'not-in-line':
      return tr('Not quite: a link starts at an arrow, and goes the way that it points.');
    default:
      return describeLinkFault(fault);
  }
}
