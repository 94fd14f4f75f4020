import Gettext from 'gettext';
import { A4, LETTER, type Paper } from './paper.ts';

/** The countries whose locales in the C library have US Letter as their paper. */
const LETTER_COUNTRIES = /_(BO|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;

/** Returns the name of the locale in force for one category, such as `de_DE.UTF-8` or `C`. */
function localeName(category: 'LC_NUMERIC' | 'LC_PAPER'): string {
  // GJS cannot ask for LC_PAPER alone. Where the categories differ, this lists each as `NAME=locale;`.
  const all = Gettext.setlocale(Gettext.LocaleCategory.ALL, null) ?? 'C';
  return new RegExp(`${category}=([^;]*)`).exec(all)?.[1] ?? all;
}

/** Returns the paper that is usual where the user lives, by `LC_PAPER`. */
export function localPaper(): Paper {
  return LETTER_COUNTRIES.test(localeName('LC_PAPER')) ? LETTER : A4;
}

/** Returns the language tag for numbers, by `LC_NUMERIC`, which `Intl` does not read. Digits stay 0 to 9. */
export function numberLocale(): string {
  const name = /^[a-z]{2,3}(_[A-Z]{2})?\b/.exec(localeName('LC_NUMERIC'))?.[0] ?? 'en';
  return `${name.replace('_', '-')}-u-nu-latn`;
}
