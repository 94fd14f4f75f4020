import Gtk from 'gi://Gtk?version=3.0';
import { buildFormDialog } from '../../../common/ui/dialogs.ts';
import { buildForm, numberField, typedValue } from '../../../common/ui/form.ts';
import { announce, liveRegion } from '../../../common/ui/speech.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import { type Standing, TodayButton } from '../../daily/index.ts';
import { MAX_SIDE } from '../../puzzle/core/grid.ts';
import { LEVELS, type Level } from '../../puzzle/core/levels.ts';
import { nameLevel } from '../../puzzle/view/wording.ts';
import type { GeneratorOptions } from '../../solver/core/generator/generate.ts';
import { sizeHasLevel } from '../../solver/core/generator/sizes.ts';
import { describeMissingLevel } from '../../solver/view/wording.ts';
import { describeLevel } from '../view/level-wording.ts';

type Preset = readonly [side: number, level: Level];

const PRESETS: readonly Preset[] = [
  [4, 'easy'],
  [5, 'easy'],
  [6, 'medium'],
  [7, 'tricky'],
  [7, 'hard'],
  [10, 'medium'],
];

/** Reads a side without confirming it, which would disturb the typing. */
function sideBeingTyped({ text }: Gtk.SpinButton): number {
  return Math.min(MAX_SIDE, Math.max(1, Math.floor(Number(text)) || 1));
}

/** What the dialog does with the player's choice, and where it learns how the dailies stand. */
interface Host {
  readonly start: (options: GeneratorOptions) => void;
  readonly startToday: () => void;
  readonly standing: () => Standing;
}

/** Offers today's puzzle, or else asks for a size, a level and the kind of ends. */
export class NewGameDialog {
  readonly #width = numberField(1, MAX_SIDE);
  readonly #height = numberField(1, MAX_SIDE);
  readonly #levels = LEVELS.map((level) => new Gtk.RadioButton({ label: nameLevel(level) }));
  readonly #freeEnds = new Gtk.CheckButton({
    label: tr('_Free ends: the start and the goal may be anywhere'),
    useUnderline: true,
  });
  readonly #refusal = new Gtk.Label({ xalign: 0, wrap: true, maxWidthChars: 1 });
  readonly #region = liveRegion(0, [this.#refusal]);
  readonly #today = new TodayButton(Gtk.Orientation.HORIZONTAL, () => {
    this.#dialog.hide();
    this.#host.startToday();
  });
  readonly #host: Host;
  readonly #dialog: Gtk.Dialog;

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, host: Host) {
    this.#host = host;
    const buttons = PRESETS.map((preset) => this.#presetButton(preset));
    const presets = styled(Object.assign(row(0, buttons), { homogeneous: true }), 'linked');
    for (const field of [this.#width, this.#height]) field.halign = Gtk.Align.START;
    const form = buildForm([
      [tr('_Width'), this.#width],
      [tr('_Height'), this.#height],
      [tr('_Level'), this.#buildLevels()],
    ]);
    form.attach(this.#freeEnds, 1, 3, 1, 1);
    this.#dialog = buildFormDialog(
      parent,
      tr('New Game'),
      column(12, [this.#today.widget, presets, form, this.#region]),
      tr('_Start'),
      () => host.start(this.#choices(typedValue)),
    );
    for (const field of [this.#width, this.#height]) field.connect('changed', () => this.#check());
    for (const button of [...this.#levels, this.#freeEnds])
      button.connect('toggled', () => (button === this.#freeEnds || button.active) && this.#check());
  }

  /** Opens the dialog on the last choices, ready for Return. */
  ask({ width, height, level, freeEnds }: GeneratorOptions): void {
    this.#fill(width, height, level);
    this.#freeEnds.active = freeEnds;
    this.#dialog.get_accessible().set_description(this.#today.show(this.#host.standing()));
    this.#dialog.present();
  }

  /** Reads the form, with the sides as `sideOf` reads them. */
  #choices(sideOf: (field: Gtk.SpinButton) => number): GeneratorOptions {
    return {
      width: sideOf(this.#width),
      height: sideOf(this.#height),
      level: LEVELS[this.#levels.findIndex(({ active }) => active)],
      freeEnds: this.#freeEnds.active,
    };
  }

  /** Offers Start only while the size has the level, and otherwise names the nearest size that has. */
  #check(): void {
    const choices = this.#choices(sideBeingTyped);
    const possible = sizeHasLevel(choices);
    const refusal = possible ? '' : describeMissingLevel(choices);
    this.#dialog.set_response_sensitive(Gtk.ResponseType.ACCEPT, possible);
    if (refusal === this.#refusal.label) return;
    this.#refusal.label = refusal;
    if (this.#dialog.visible) announce(this.#region, refusal);
  }

  /** Sets the size and the level, and puts the focus where Return starts the game. */
  #fill(width: number, height: number, level: Level): void {
    this.#width.value = width;
    this.#height.value = height;
    this.#levels[LEVELS.indexOf(level)].active = true;
    this.#width.grab_focus();
  }

  /** Lists the levels, each beside what it asks. The list's mnemonic goes to the one that is chosen. */
  #buildLevels(): Gtk.Grid {
    const grid = new Gtk.Grid({ rowSpacing: 4, columnSpacing: 12, marginTop: 4, marginBottom: 4 });
    this.#levels.forEach((button, line) => {
      const label = describeLevel(LEVELS[line]);
      if (line > 0) button.join_group(this.#levels[0]);
      button.get_accessible().accessibleDescription = label;
      grid.attach(button, 0, line, 1, 1);
      grid.attach(new Gtk.Label({ label, xalign: 0 }), 1, line, 1, 1);
    });
    grid.connect('mnemonic-activate', () => {
      this.#levels.find(({ active }) => active)?.grab_focus();
      return true;
    });
    return grid;
  }

  /** Makes a button that fills in a size and a level that go well together. */
  #presetButton([side, level]: Preset): Gtk.Button {
    const [size, name] = [`${side}×${side}`, nameLevel(level)];
    const child = column(0, [styled(new Gtk.Label({ label: size }), 'term'), new Gtk.Label({ label: name })]);
    const button = named(new Gtk.Button({ child, focusOnClick: false }), `${size} ${name}`);
    button.connect('clicked', () => this.#fill(side, side, level));
    return button;
  }
}
