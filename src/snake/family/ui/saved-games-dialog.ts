import Gdk from 'gi://Gdk?version=3.0';
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import Pango from 'gi://Pango';
import type { Slot, StoredGame } from '../../../common/store/game-folder.ts';
import { buildNotice, once, reusable, showNotice } from '../../../common/ui/dialogs.ts';
import { setFirstSize } from '../../../common/ui/shell.ts';
import { column, named, row, styled } from '../../../common/ui/widgets.ts';
import { printable } from '../../../common/view/quote.ts';
import { tr } from '../../../common/view/translate.ts';
import { GalleryPictures } from '../../board/ui/gallery-pictures.ts';
import type { Look } from '../../board/view/looks/palette.ts';
import { titleOf } from '../core/setup.ts';
import type { Family } from '../core/state.ts';
import { describeStanding } from '../view/family-wording.ts';

/** What the dialog needs from its window. */
export interface SavedGamesHost {
  readonly look: () => Look;
  readonly games: () => Iterable<StoredGame<Family>>;
  readonly resume: (family: Family) => void;
  /** Deletes a game, or returns the reason why it could not. */
  readonly delete: (slot: Slot) => string | null;
}

/** Says when a game was last played, as the locale writes dates. */
function describeDate({ usedAt }: Slot): string {
  const time = GLib.DateTime.new_from_unix_local(Math.floor(usedAt / 1e6));
  return tr('Last played on {date} at {time}', {
    date: time?.format('%x') ?? '',
    time: time?.format('%R') ?? '',
  });
}

/** Makes a line of a game's row, which wraps once and is then cut short. */
function buildLine(label: string): Gtk.Label {
  return new Gtk.Label({
    label,
    xalign: 0,
    wrap: true,
    wrapMode: Pango.WrapMode.WORD_CHAR,
    lines: 2,
    ellipsize: Pango.EllipsizeMode.END,
    maxWidthChars: 1,
    hexpand: true,
  });
}

/** Lists every saved game with its board, players and date, to be continued or deleted. */
export class SavedGamesDialog {
  readonly dialog: Gtk.Dialog;
  readonly #host: SavedGamesHost;
  readonly #pictures: GalleryPictures;
  readonly #list = new Gtk.ListBox({ selectionMode: Gtk.SelectionMode.BROWSE, activateOnSingleClick: false });
  readonly #deleteButton = new Gtk.Button({ label: tr('_Delete…'), useUnderline: true });
  readonly #question = once(() => this.#buildQuestion());
  readonly #problem = once(() => buildNotice(this.#window(), ''));
  #games: readonly StoredGame<Family>[] = [];

  /** Builds the dialog, hidden. */
  constructor(parent: Gtk.Window, host: SavedGamesHost) {
    this.#host = host;
    this.#pictures = new GalleryPictures(host.look);
    this.dialog = reusable(
      parent,
      new Gtk.Dialog({ title: tr('Saved Games'), modal: true, useHeaderBar: 1 }),
    );
    setFirstSize(this.#window(), { width: 600, height: 470 });
    this.dialog.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    this.dialog.add_button(tr('C_ontinue'), Gtk.ResponseType.ACCEPT);
    this.dialog.set_default_response(Gtk.ResponseType.ACCEPT);
    this.dialog.connect('response', (_, response: number) => {
      const game = this.#selected();
      if (game && response === Gtk.ResponseType.ACCEPT) host.resume(game.save);
    });
    this.#list.set_placeholder(new Gtk.Label({ label: tr('No other game is saved.'), visible: true }));
    this.#list.connect('row-activated', () => this.dialog.response(Gtk.ResponseType.ACCEPT));
    this.#list.connect('key-press-event', (_, event) => this.#onKey(event as unknown as Gdk.Event));
    this.#deleteButton.connect('clicked', () => this.#askToDelete());
    const scroller = new Gtk.ScrolledWindow({ hscrollbarPolicy: Gtk.PolicyType.NEVER, expand: true });
    scroller.add(named(this.#list, tr('Saved Games')));
    const bar = new Gtk.ActionBar();
    bar.pack_start(this.#deleteButton);
    const content = column(0, [scroller, bar]);
    Object.assign(this.dialog.get_content_area(), { borderWidth: 0 }).add(content);
    content.show_all();
  }

  /** Shows the games as they are now. */
  present(): void {
    this.#fill(0);
    this.dialog.present();
  }

  /** Returns the dialog as the window that it is, which GTK's types deny. */
  #window(): Gtk.Window {
    return this.dialog as unknown as Gtk.Window;
  }

  /** Lists the games, the unfinished ones first, and selects the one at an index or else the last. */
  #fill(index: number): void {
    const games = [...this.#host.games()];
    this.#games = [
      ...games.filter(({ save }) => save.match.winner === null),
      ...games.filter(({ save }) => save.match.winner !== null),
    ];
    for (const old of this.#list.get_children()) old.destroy();
    for (const game of this.#games) this.#list.add(this.#buildRow(game));
    this.#list.show_all();
    const chosen = this.#list.get_row_at_index(Math.min(index, games.length - 1));
    this.#list.select_row(chosen);
    chosen?.grab_focus();
    this.#deleteButton.sensitive = games.length > 0;
    this.dialog.set_response_sensitive(Gtk.ResponseType.ACCEPT, games.length > 0);
  }

  /** Makes a game's row. A screen reader hears it as one item. */
  #buildRow({ save, slot }: StoredGame<Family>): Gtk.Widget {
    const lines = [printable(titleOf(save.setup)), describeStanding(save), describeDate(slot)];
    const labels = lines.map(buildLine);
    styled(labels[0], 'term');
    const words = Object.assign(column(4, labels), { valign: Gtk.Align.CENTER });
    const picture = Object.assign(this.#pictures.build(save.setup.game), { expand: false });
    const child = Object.assign(row(14, [named(picture, lines[0]), words]), { margin: 8 });
    return named(new Gtk.ListBoxRow({ child }), lines.join('. '));
  }

  /** Finds the game that is selected. */
  #selected(): StoredGame<Family> | undefined {
    return this.#games[this.#list.get_selected_row()?.get_index() ?? -1];
  }

  /** Answers the Delete key. Tab leaves the list at once, since GTK would select each row that it passes. */
  #onKey(event: Gdk.Event): boolean {
    const [, key] = event.get_keyval();
    if (key === Gdk.KEY_Delete || key === Gdk.KEY_KP_Delete) this.#askToDelete();
    else if (key === Gdk.KEY_Tab) this.#deleteButton.grab_focus();
    else return false;
    return true;
  }

  /** Asks whether the selected game is to be deleted. */
  #askToDelete(): void {
    const game = this.#selected();
    if (!game) return;
    const headline = tr('Delete your game on {board}?', { board: printable(titleOf(game.save.setup)) });
    this.#question().set_default_response(Gtk.ResponseType.CANCEL);
    this.#question().get_widget_for_response(Gtk.ResponseType.CANCEL)?.grab_focus();
    showNotice(this.#question(), headline, `${describeStanding(game.save)}\n${describeDate(game.slot)}`);
  }

  /** Builds the question that comes before a game is deleted. */
  #buildQuestion(): Gtk.MessageDialog {
    const question = reusable(
      this.#window(),
      new Gtk.MessageDialog({ modal: true, messageType: Gtk.MessageType.WARNING }),
    );
    question.add_button(tr('_Cancel'), Gtk.ResponseType.CANCEL);
    styled(question.add_button(tr('_Delete'), Gtk.ResponseType.ACCEPT), 'destructive-action');
    question.connect('response', (_, response: number) => {
      const game = this.#selected();
      if (!game || response !== Gtk.ResponseType.ACCEPT) return;
      const reason = this.#host.delete(game.slot);
      this.#fill(this.#games.indexOf(game));
      if (reason !== null) showNotice(this.#problem(), tr('The game cannot be deleted'), reason);
    });
    return question;
  }
}
