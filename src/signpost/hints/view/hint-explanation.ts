import { tr } from '../../../common/view/translate.ts';
import { formatLabel } from '../../puzzle/core/labels.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { nameSquare } from '../../puzzle/view/wording.ts';
import { type AdviceMarks, countPages, type ShownHint } from '../core/advice-marks.ts';
import { HintPicture } from './hint-picture.ts';
import {
  CROSS,
  describeCheck,
  describeLastStep,
  describeReason,
  describeWhereToLook,
  NAME_PATTERN,
  namePage,
} from './hint-wording.ts';

/** Capitals for blank squares. They start far from the chains' small letters, and none looks like a digit or a cross. */
const CAPITALS = 'PQRSTUVWYKLMN';

/** Some lines of advice, and the picture that they speak of. */
interface Page {
  readonly picture: HintPicture;
  /** The names of squares in it match `NAME_PATTERN`. */
  readonly text: string;
  /** The text for screen readers, with each square's row and column. */
  readonly spoken: string;
}

/** A hint or a check as the player meets it. */
export interface Explanation extends Page {
  readonly title: string;
  /** What asking again will do, or nothing. */
  readonly next: string;
  /** The name of the page, or null if there are no others to step through. */
  readonly page: string | null;
}

/**
 * Words a page, and names each square that it mentions by its label, or else by a capital. The picture gets each of
 * those squares here, so the text cannot name one that the board does not show. New capitals are added to `capitals`.
 */
function pageOf(scene: Scene, capitals: Map<number, string>, word: (picture: HintPicture) => string[]): Page {
  const picture = new HintPicture();
  const draft = word(picture).join('\n');
  /** Names a square in the text, and highlights it in the picture. */
  const name = (square: number): string => {
    picture.light([square]);
    const label = formatLabel(scene.labels[square]);
    if (label !== '') return label;
    const round = Math.floor(capitals.size / CAPITALS.length);
    const capital =
      capitals.get(square) ?? CAPITALS[capitals.size % CAPITALS.length] + (round > 0 ? round + 1 : '');
    capitals.set(square, capital);
    picture.capitals.set(square, capital);
    return capital;
  };
  /** Fills in each mention, in the form that `dress` gives its name. */
  const fillIn = (dress: (name: string, square: number) => string): string =>
    draft.replace(NAME_PATTERN, (_, mention: string) => {
      const [square, number] = mention.split('=');
      const shown = name(Number(square));
      return dress(shown, Number(square)) + (number && number !== shown ? `\u00a0=\u00a0${number}` : '');
    });
  return {
    picture,
    text: fillIn((shown) => `\u2068${shown}\u2069`),
    spoken: fillIn((shown, square) => `${shown} (${nameSquare(scene.puzzle, square)})`).replaceAll(CROSS, ''),
  };
}

/** Explains a hint. The pages before the one shown are worded too, so that a square keeps its capital on all of them. */
function explainHint(scene: Scene, { hint, step, page }: ShownHint): Explanation {
  const capitals = new Map<number, string>();
  let shown = pageOf(scene, capitals, (picture) => describeWhereToLook(picture, hint));
  if (step === 'look')
    return { ...shown, title: tr('Where to look'), next: tr('Hint again shows why.'), page: null };
  for (let index = 0; index <= page; index++)
    shown = pageOf(scene, capitals, (picture) => describeReason(picture, hint, index));
  return {
    ...shown,
    title: tr('Why'),
    next: describeLastStep(hint),
    page: countPages(hint) > 1 ? namePage(hint, page) : null,
  };
}

/** Explains the hint or the check that is shown, if there is one. */
export function explainAdvice(scene: Scene, { hint, check }: AdviceMarks): Explanation | null {
  if (hint) return explainHint(scene, hint);
  if (!check) return null;
  const shown = pageOf(scene, new Map(), (picture) => describeCheck(picture, check));
  return { ...shown, title: tr('Checked'), next: '', page: null };
}
