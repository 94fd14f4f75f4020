import { tr } from '../../../common/view/translate.ts';
import { NAME_PATTERN, shortName } from '../../puzzle/view/naming.ts';
import type { Scene } from '../../puzzle/view/scene.ts';
import { nameSquare } from '../../puzzle/view/wording.ts';
import { type AdviceMarks, listPages, type Page } from '../core/advice-marks.ts';
import { HintPicture } from './hint-picture.ts';
import {
  describeBlame,
  describeCheck,
  describeLastStep,
  describeReason,
  describeWhereToLook,
  namePage,
} from './hint-wording.ts';

/** Some lines of advice, and the picture that they speak of. */
interface Words {
  readonly picture: HintPicture;
  /** The names of squares in it match `NAME_PATTERN`. */
  readonly text: string;
  /** The text for screen readers, with each square's row and column. */
  readonly spoken: string;
}

/** Advice as the player meets it. */
export interface Explanation extends Words {
  readonly title: string;
  /** What asking again will do, or nothing. */
  readonly next: string;
  /** Whether there are other pages to step through. */
  readonly paged: boolean;
}

/**
 * Words a page, and names each square that it mentions by its label, or else by a capital. The picture gets each of
 * those squares here, so the text cannot name one that the board does not show. New capitals are added to `capitals`.
 */
function pageOf(
  scene: Scene,
  capitals: Map<number, string>,
  word: (picture: HintPicture) => string[],
): Words {
  const picture = new HintPicture();
  const draft = word(picture).join('\n');
  /** Fills in each mention, in the form that `dress` gives its name. */
  const fillIn = (dress: (name: string, square: number) => string): string =>
    draft.replace(NAME_PATTERN, (_, mention: string) => {
      const [square, number] = mention.split('=').map(Number);
      const name = shortName(scene, square, capitals);
      picture.light([square]);
      if (capitals.has(square)) picture.capitals.set(square, name);
      if (number === undefined || String(number) === name) return dress(name, square);
      picture.numbers.set(square, number);
      return `${dress(name, square)}\u00a0=\u00a0${number}`;
    });
  return {
    picture,
    text: fillIn((name) => `\u2068${name}\u2069`),
    spoken: fillIn((name, square) => `${name} (${nameSquare(scene.puzzle, square)})`),
  };
}

/** Explains the advice that is shown, if there is any. */
export function explainAdvice(scene: Scene, marks: AdviceMarks): Explanation | null {
  const { check, blame } = marks;
  const hint = marks.hint?.hint;
  const capitals = new Map<number, string>();
  /** Words the page that is shown. Those before it are worded too, so that a square keeps its capital on all of them. */
  const explain = (
    title: string,
    next: string,
    word: (picture: HintPicture, page: Page) => string[],
  ): Explanation => {
    const pages = listPages(marks);
    const worded = pages
      .slice(0, marks.page + 1)
      .map((page) => pageOf(scene, capitals, (picture) => word(picture, page)));
    return {
      ...worded[marks.page],
      title: namePage(pages[marks.page], title),
      next,
      paged: pages.length > 1,
    };
  };
  if (check) return explain(tr('Checked'), '', (picture) => describeCheck(picture, check));
  if (blame)
    return explain(tr('No solution'), '', (picture, page) =>
      describeBlame(picture, scene.puzzle, blame, page),
    );
  if (!hint) return null;
  const look = pageOf(scene, capitals, (picture) => describeWhereToLook(picture, hint));
  if (marks.hint?.step === 'look')
    return { ...look, title: tr('Where to look'), next: tr('Hint again shows why.'), paged: false };
  return explain(tr('Why'), describeLastStep(hint), (picture, page) => describeReason(picture, hint, page));
}
