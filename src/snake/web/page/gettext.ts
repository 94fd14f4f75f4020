// Stands in for GJS's gettext, so that the page words a game with the window's own code.
import { data } from './data.ts';

const plurals = new Intl.PluralRules(document.documentElement.lang);

export default {
  /** Looks up a message. */
  dgettext(_domain: string, message: string): string {
    return data.messages[message]?.other ?? message;
  },
  /** Looks up the form of a message that suits a count. */
  dngettext(_domain: string, singular: string, plural: string, count: number): string {
    return data.messages[singular]?.[plurals.select(count)] ?? plural;
  },
};
