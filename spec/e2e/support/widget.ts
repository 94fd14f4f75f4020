// What a screen reader sees of a widget, read afresh through AT-SPI each time.
import Atspi from 'gi://Atspi?version=2.0';
import { click } from './input.ts';
import { until } from './wait.ts';

/** Matches all that is showing, or only that of some roles. */
function showingRule(roles = []) {
  const { ALL, ANY } = Atspi.CollectionMatchType;
  const showing = Atspi.StateSet.new([Atspi.StateType.SHOWING]);
  return Atspi.MatchRule.new(showing, ALL, {}, ALL, roles, roles.length > 0 ? ANY : ALL, [], ALL, false);
}

const SHOWING = showingRule();
const SHOWING_LABELS = showingRule([Atspi.Role.LABEL]);

/** One accessible object: a program, a window or a widget in it. */
export class Widget {
  #accessible;

  /** Wraps an `Atspi.Accessible`. */
  constructor(accessible) {
    this.#accessible = accessible;
  }

  /** The root of the program with this process id, once it has joined the accessibility bus. */
  static ofProcess(pid) {
    return new Widget(Atspi.get_desktop(0))
      .#allChildren()
      .find((app) => app.#accessible.get_process_id() === pid);
  }

  /** The accessible name: a label's text, a button's caption or a window's title. */
  get name() {
    return this.#accessible.get_name();
  }

  /** What a screen reader calls it: its own name, or that of the label beside it. */
  get spokenName() {
    const relations = this.#accessible.get_relation_set();
    const label = relations.find(
      (relation) => relation.get_relation_type() === Atspi.RelationType.LABELLED_BY,
    );
    return this.name || label?.get_target(0).get_name();
  }

  /** The accessible description. */
  get description() {
    return this.#accessible.get_description();
  }

  /** Such as `frame`, `alert`, `push button` or `label`. */
  get role() {
    return this.#accessible.get_role_name();
  }

  /** `{ x, y, width, height }` on the screen. A window's includes its frame. */
  get extents() {
    const { x, y, width, height } = this.#accessible.get_extents(Atspi.CoordType.SCREEN);
    return { x, y, width, height };
  }

  /** The middle, in whole pixels on the screen. */
  get centre() {
    const { x, y, width, height } = this.extents;
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }

  /** The children that are showing. */
  get children() {
    return this.#allChildren().filter((child) => child.is('showing'));
  }

  /** All that is showing beneath this, depth first. */
  get descendants() {
    return this.#matching(SHOWING);
  }

  /** The text of each label showing beneath this. */
  get labels() {
    return this.#matching(SHOWING_LABELS).map((label) => label.name);
  }

  /** The name of a list's selected item. */
  get selection() {
    return this.#accessible.get_selected_child(0)?.get_name();
  }

  /** Whether it has a state such as `focused`, `active` or `sensitive`. */
  is(state) {
    return this.#accessible.get_state_set().contains(Atspi.StateType[state.toUpperCase()]);
  }

  /** Waits for a widget with this name to show beneath this one. */
  find(name) {
    return until(`a widget named ${name}`, () => this.descendants.find((widget) => widget.name === name));
  }

  /** Presses it as a screen reader would, with no pointer or key. */
  activate() {
    this.#accessible.do_action(0);
  }

  /** Clicks its middle with the real pointer. */
  click() {
    click(this.centre);
  }

  /** The program searches its own tree, in one call. Walking it from here takes three calls for each widget. */
  #matching(rule) {
    return this.#accessible
      .get_collection_iface()
      .get_matches(rule, Atspi.CollectionSortOrder.CANONICAL, 0, true)
      .map((match) => new Widget(match));
  }

  /** The children, hidden ones included. */
  #allChildren() {
    return Array.from({ length: Math.max(0, this.#accessible.get_child_count()) }, (_, index) =>
      this.#accessible.get_child_at_index(index),
    )
      .filter(Boolean)
      .map((child) => new Widget(child));
  }
}
