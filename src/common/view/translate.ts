import Gettext from 'gettext';
import { isolate } from './direction.ts';

/** The gettext domain that all the programs share. */
export const TEXT_DOMAIN = 'snake-signpost';

type Values = Readonly<Record<string, string | number>>;

/** Replaces each `{name}` in one pass, so a value that looks like a placeholder stays as it is. No value reorders the rest. */
function fillIn(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    isolate(String(values[name] ?? placeholder), template),
  );
}

/** Translates a message and fills in its placeholders. */
export function tr(message: string, values: Values = {}): string {
  return fillIn(Gettext.dgettext(TEXT_DOMAIN, message), values);
}

/** Translates a message in the plural form for `count`, which also fills `{count}`. */
export function trn(singular: string, plural: string, count: number, values: Values = {}): string {
  return fillIn(Gettext.dngettext(TEXT_DOMAIN, singular, plural, count), { count, ...values });
}
