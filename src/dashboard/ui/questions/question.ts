interface Wording<Name extends string> {
  /** The path of the value in the request's body, such as `hero_settings.headline`. */
  name: Name;
  label: string;
  hint?: string;
  /** Shares its line with a neighbour where there is room. */
  half?: true;
}

export type TextKind = 'text' | 'url' | 'email' | 'tel';

type Control =
  | { control: TextKind | 'paragraphs'; placeholder?: string; suggestions?: readonly string[] }
  | { control: 'select'; options: readonly string[] | readonly { value: string; label: string }[] }
  | { control: 'choices'; options: readonly string[]; single?: true; open?: true }
  | { control: 'tags'; placeholder?: string; keepCommas?: true }
  | { control: 'entries'; noun: string; withLink?: true }
  | { control: 'links'; max: number }
  | { control: 'switch' | 'time-zone' | 'language' | 'colors' | 'services' };

/** One field of a form, described as data. */
export type Question<Name extends string = string> = Wording<Name> & Control;
