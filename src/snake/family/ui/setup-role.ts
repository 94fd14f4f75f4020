import Gtk from 'gi://Gtk?version=3.0';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { tr } from '../../../common/view/translate.ts';
import type { Seat } from '../core/setup.ts';
import { describeRole } from '../view/setup-wording.ts';

const PARTS = ['counts', 'team', 'computer'] as const;

/** Makes a box with a line of explanation under its title. */
function buildChoice(title: string, explanation: string): Gtk.CheckButton {
  const lines = [title, explanation].map((label) => new Gtk.Label({ label, xalign: 0 }));
  styled(lines[0], 'term');
  const check = new Gtk.CheckButton({ child: Object.assign(column(0, lines), { margin: 6 }) });
  check.get_accessible().accessibleDescription = explanation;
  return named(check, title);
}

/** The button that says how a seat plays, and opens the choices: counting, a team, the computer. */
export class SetupRole {
  readonly widget = styled(new Gtk.MenuButton(), 'role-button');
  readonly #label = new Gtk.Label({ xalign: 0, widthChars: 10 });
  readonly #number: number;
  readonly #checks = {
    counts: buildChoice(tr('Counts the squares'), tr('Moves the pawn by hand, and is gently corrected.')),
    team: buildChoice(tr('Team'), tr('Several people share the pawn.')),
    computer: buildChoice(tr('Computer'), tr('Rolls and moves by itself.')),
  };

  /** Builds the button of a seat, whose choices report each change. */
  constructor(seat: number, change: (changes: Partial<Seat>) => void) {
    this.#number = seat + 1;
    for (const part of PARTS)
      this.#checks[part].connect('toggled', ({ active }) => change({ [part]: active }));
    const child = Object.assign(column(2, Object.values(this.#checks)), { margin: 8 });
    child.show_all();
    this.widget.set_popover(new Gtk.Popover({ child }));
    this.widget.get_child()?.destroy();
    this.widget.add(row(0, [this.#label, new Gtk.Image({ iconName: 'pan-down-symbolic' })]));
  }

  /** Shows how a player plays. */
  show(player: Seat): void {
    for (const part of PARTS) this.#checks[part].active = player[part];
    const role = describeRole(player);
    this.#label.label = role;
    named(this.widget, tr('Player {number} plays as: {role}', { number: this.#number, role }));
  }
}
