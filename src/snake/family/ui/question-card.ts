import Atk from 'gi://Atk';
import Gdk from 'gi://Gdk?version=3.0';
import Gtk from 'gi://Gtk?version=3.0';
import { SHORTCUT_MODIFIERS } from '../../../common/ui/board-controls.ts';
import { buildCanvas } from '../../../common/ui/canvas.ts';
import { buttonRow, column, named, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Look, paletteOf } from '../../board/view/looks/palette.ts';
import { hidesAnswer, isSum, MAX_TYPED, usualVerdict, type Verdict } from '../core/question.ts';
import type { Family } from '../core/state.ts';
import { type CardFace, paintCard } from '../view/card-art.ts';
import { cardText, describeAnswer } from '../view/question-wording.ts';

/** The open card, with a field for a sum's answer, and then Wrong and Right. It shows and hides itself. */
export class QuestionCard {
  readonly widget: Gtk.Box;
  readonly #canvas: Gtk.DrawingArea;
  readonly #entry = new Gtk.Entry({
    maxLength: MAX_TYPED,
    inputPurpose: Gtk.InputPurpose.NUMBER,
    placeholderText: tr('Type the answer'),
    xalign: 0.5,
    heightRequest: 44,
    widthChars: 8,
  });
  readonly #verdicts: Gtk.Box;
  readonly #judge: (verdict: Verdict) => void;
  #face: CardFace = { pawn: 0, text: '', picture: '', answer: '', state: 'hidden' };

  /** Builds a hidden card. Return or Space in its field calls `press`, as the main key does. */
  constructor(look: () => Look, judge: (verdict: Verdict) => void, press: () => void) {
    this.#judge = judge;
    this.#canvas = buildCanvas({ width: 200, height: 150 }, (cr, frame) =>
      paintCard(cr, frame, { ...this.#face, typed: this.typed }, paletteOf(look(), frame.theme)),
    );
    this.#canvas.expand = true;
    this.#canvas.get_accessible().set_role(Atk.Role.LABEL);
    const wrong = new Gtk.Button({ label: tr('✗ _Wrong'), tooltipText: tr('Page Up') });
    const right = new Gtk.Button({ label: tr('✓ R_ight') });
    wrong.connect('clicked', () => judge('wrong'));
    right.connect('clicked', () => judge('right'));
    for (const button of [wrong, right]) Object.assign(button, { useUnderline: true, focusOnClick: false });
    this.#verdicts = buttonRow([wrong, right]);
    styled(named(this.#entry, tr('Type the answer')), 'headline').connect('activate', press);
    this.#entry.connect('changed', () => this.#canvas.queue_draw());
    this.#entry.connect('key-press-event', (_, key) => {
      const space = (key as unknown as Gdk.Event).get_keyval()[1] === Gdk.KEY_space;
      if (space) press();
      return space;
    });
    this.widget = column(6, [this.#canvas, this.#entry, this.#verdicts]);
    this.widget.show_all();
    Object.assign(this.widget, { noShowAll: true, visible: false });
  }

  /** What stands in the field. */
  get typed(): string {
    return this.#entry.text;
  }

  /** Shows a game's open card. With none, or with no game, it hides. */
  show(family: Family | null): void {
    const question = family?.question;
    this.widget.visible = Boolean(question);
    this.#entry.text = '';
    if (!family || !question) return;
    const { game, players } = family.setup;
    const { card, typed, shown } = question;
    const hidden = hidesAnswer(question);
    const right = usualVerdict(question) === 'right';
    const answer = card.answer ?? '';
    this.#face = {
      pawn: players[family.match.turn].pawn,
      text: card.text ?? '',
      picture: game.pictures.get(card.picture ?? '') ?? '',
      answer: typed === '' ? answer : right ? `✓ ${answer}` : describeAnswer(question),
      state: hidden ? 'hidden' : typed === '' ? 'shown' : right ? 'right' : 'wrong',
    };
    this.#entry.visible = hidden && isSum(card);
    this.#verdicts.visible = !hidden;
    named(this.#canvas, shown && answer ? `${cardText(card)}. ${describeAnswer(question)}` : cardText(card));
    this.#canvas.queue_draw();
  }

  /** Takes Page Up for Wrong, and the keys of a number for the field, wherever the focus is. Tells whether it used the key. */
  takeKey(event: Gdk.Event): boolean {
    if (!this.widget.get_mapped() || event.get_state()[1] & SHORTCUT_MODIFIERS) return false;
    const keyval = event.get_keyval()[1];
    if (keyval === Gdk.KEY_Page_Up) {
      this.#judge('wrong');
      return true;
    }
    if (!this.#entry.visible || this.#entry.isFocus) return false;
    const character = String.fromCodePoint(Gdk.keyval_to_unicode(keyval));
    if (keyval === Gdk.KEY_BackSpace) this.#entry.text = this.typed.slice(0, -1);
    else if (/[-\d]/.test(character)) this.#entry.text += character;
    else return false;
    return true;
  }
}
