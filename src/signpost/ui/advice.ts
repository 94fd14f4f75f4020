import GLib from 'gi://GLib';
import type { Task } from '../../common/core/task.ts';
import { Background } from '../../common/platform/background.ts';
import { tr } from '../../common/view/translate.ts';
import type { Hint } from '../core/advisor.ts';
import { describeCheck, describeHint, describeUnsolvable } from '../view/play-wording.ts';
import type { Scene } from '../view/scene.ts';
import type { Play } from './play.ts';
import type { SidePanel } from './side-panel.ts';

/** The microseconds spent, unasked, on finding out whether a puzzle is sound. */
const SURVEY_TIME = 10_000_000;

/** Hint, Check and Solve, and the warning about a puzzle with several solutions or none. */
export class Advice {
  readonly #play: Play;
  readonly #panel: SidePanel;
  readonly #surveyor = new Background();
  /** The hint on show, and the scene that it is about. */
  #shown: { readonly hint: Hint; readonly scene: Scene } | null = null;
  /** A second request that came while the first was being worked out. */
  #asked: { readonly scene: Scene; again: boolean } | null = null;

  /** Prepares to advise on whatever game is in play. */
  constructor(play: Play, panel: SidePanel) {
    this.#play = play;
    this.#panel = panel;
    panel.widget.connect('destroy', () => this.#surveyor.cancel());
  }

  /** Quietly counts the solutions of the game in play, and warns unless there is just one. */
  survey(warn: (message: string) => void): void {
    const { game, puzzle } = this.#play;
    const deadline = GLib.get_monotonic_time() + SURVEY_TIME;
    this.#surveyor.run(
      game.advisor.verdict(),
      ({ kind }) => {
        if (kind === 'none') warn(describeUnsolvable(puzzle));
        if (kind === 'multiple') warn(tr('This puzzle has several solutions. Any complete chain wins.'));
      },
      () => {
        if (GLib.get_monotonic_time() < deadline) return;
        this.#surveyor.cancel();
        warn(tr('It is not known whether this puzzle has exactly one solution.'));
      },
    );
  }

  /** Shows the next step and its reason; asked again in the same position, takes the step. */
  hint(): void {
    const { game, scene } = this.#play;
    if (this.#shown?.scene === scene) this.#play.make(this.#shown.hint.move);
    else if (this.#asked?.scene === scene && this.#panel.advising.busy) this.#asked.again = true;
    else {
      this.#think(game.advisor.hint(scene.position), (hint) => {
        this.#show(hint);
        if (this.#asked?.again) this.#play.make(hint.move);
      });
      this.#asked = { scene, again: false };
    }
  }

  /** Marks every wrong link. */
  check(): void {
    this.#think(this.#play.game.advisor.review(this.#play.scene.position), ({ wrong }) => {
      this.#play.mark({ proposed: null, rejected: wrong });
      this.#panel.say(describeCheck(this.#play.puzzle, wrong));
    });
  }

  /** Fills in a solution, keeping as much of the player's work as it can. */
  solve(): void {
    const reviewing = this.#play.game.advisor.review(this.#play.scene.position);
    this.#think(reviewing, ({ solution }) => this.#play.make({ kind: 'solve', solution }));
  }

  /** Works out an answer without freezing the window. Null means that the puzzle has no solution. */
  #think<Answer>(task: Task<Answer | null>, onAnswer: (answer: Answer) => void): void {
    this.#shown = this.#asked = null;
    this.#panel.advising.run(tr('Thinking…'), task, (answer) => {
      if (answer) onAnswer(answer);
      else this.#panel.say(describeUnsolvable(this.#play.puzzle));
    });
  }

  /** Marks a hint's squares, gives its reason and counts it. */
  #show(hint: Hint): void {
    const { game, scene, area } = this.#play;
    this.#shown = { hint, scene };
    game.hints++;
    game.saveSoon();
    const ruledOut = hint.kind === 'deduced' ? hint.ruledOut.map(({ link }) => link) : [];
    const [proposed, rejected] = hint.kind === 'wrong' ? [null, [hint.link]] : [hint.link, ruledOut];
    this.#play.mark({ cursor: hint.link.from, choice: null, proposed, rejected });
    area.revealCursor();
    this.#panel.say(describeHint(scene.puzzle, hint));
  }
}
