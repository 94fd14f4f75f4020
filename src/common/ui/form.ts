import Gtk from 'gi://Gtk?version=3.0';

/** A label with a mnemonic, and the control that it names. */
export type Field = readonly [label: string, control: Gtk.Widget];

/** Lays out controls in a column, each beside its label, which is also its spoken name. */
export function buildForm(fields: readonly Field[]): Gtk.Grid {
  const grid = new Gtk.Grid({ rowSpacing: 10, columnSpacing: 14 });
  fields.forEach(([label, control], line) => {
    grid.attach(
      new Gtk.Label({ label, useUnderline: true, mnemonicWidget: control, xalign: 1 }),
      0,
      line,
      1,
      1,
    );
    grid.attach(control, 1, line, 1, 1);
  });
  return grid;
}

/** Makes a field for a whole number within limits. Return in it presses the dialog's default button. */
export function numberField(lowest: number, highest: number): Gtk.SpinButton {
  return Object.assign(Gtk.SpinButton.new_with_range(lowest, highest, 1), { activatesDefault: true });
}

/** Reads a number field, with what has been typed into it but not yet confirmed. */
export function typedValue(field: Gtk.SpinButton): number {
  field.update();
  return field.get_value_as_int();
}
