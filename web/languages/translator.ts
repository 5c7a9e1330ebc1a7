// Translates finished English text, so that C++, the workers and the page all write English and nothing else.

/** Translations by their English. In a translation, {0} takes a value as it is, and {*0} takes its translation. */
export type Catalog = Record<string, string>;

export const placeholder = /\{(\*?)(\d)\}/g;

interface Template {
  /** The English round the placeholders. */
  pieces: string[];
  translation: string;
}

interface Reading {
  text: string;
  /** How many of the English characters the catalogue accounts for. */
  known: number;
}

const maxRemembered = 4000;
/** More than any of our own texts has. The ways to group them grow quickly, and a link can supply thousands. */
const maxSentences = 20;
/** Up to a full stop that is not inside quotation marks. */
const sentence = /(?:“[^”]*”|"[^"]*"|.)+?(?:[.?] +|$)/g;
const endsInWideMark = /[。？]$/;

/** The values that make this text of a template's pieces. */
function valuesIn(text: string, [first, ...rest]: string[]): string[] | undefined {
  if (!text.startsWith(first) || !text.endsWith(rest[rest.length - 1])) return;
  const values = [];
  let start = first.length;
  for (const [index, piece] of rest.entries()) {
    const end = index === rest.length - 1 ? text.length - piece.length : text.indexOf(piece, start);
    if (end < start) return;
    values.push(text.slice(start, end));
    start = end + piece.length;
  }
  return values;
}

export class Translator {
  readonly #catalog: Map<string, string>;
  readonly #templates: Template[];
  readonly #readings = new Map<string, Reading>();

  constructor(catalog: Catalog) {
    this.#catalog = new Map(Object.entries(catalog));
    this.#templates = [...this.#catalog]
      .map(([english, translation]) => ({ pieces: english.split(/\{\d\}/), translation }))
      .filter(({ pieces }) => pieces.length > 1);
  }

  /** What the catalogue does not know stays as it is. */
  readonly translate = (text: string): string => {
    if (this.#readings.size > maxRemembered) this.#readings.clear();
    return text.replace(/\S(.*\S)?/g, (line) => this.#read(line).text);
  };

  /** Messages wrap one another, so several may fit. The reading that accounts for most of the text is the right one. */
  #read(text: string): Reading {
    const exact = this.#catalog.get(text);
    if (exact !== undefined) return { text: exact, known: text.length };
    let best = this.#readings.get(text);
    if (best) return best;
    best = { text, known: 0 };
    if (!/[a-z]{2}/.test(text)) return best;
    // On a tie, sentences stay apart.
    for (const reading of [...this.#asSentences(text), ...this.#asTemplates(text)]) {
      if (reading.known > best.known) best = reading;
    }
    this.#readings.set(text, best);
    return best;
  }

  *#asTemplates(text: string): Iterable<Reading> {
    for (const { pieces, translation } of this.#templates) {
      const values = valuesIn(text, pieces);
      if (!values) continue;
      const own = pieces.join("");
      let known = own.length;
      const filled = translation.replace(placeholder, (_, isTranslated, index) => {
        if (!isTranslated) return values[index];
        const value = this.#read(values[index]);
        known += value.known;
        return value.text;
      });
      // Punctuation alone is no sign of one of our messages.
      if (known > own.length || /[a-z]/i.test(own)) yield { text: filled, known };
    }
  }

  *#asSentences(text: string): Iterable<Reading> {
    const sentences = [...text.matchAll(sentence)];
    if (sentences.length > maxSentences) return;
    for (const { index } of sentences.slice(1)) {
      const [first, rest] = [text.slice(0, index).trimEnd(), text.slice(index)].map((part) => this.#read(part));
      yield {
        text: first.text + (endsInWideMark.test(first.text) ? "" : " ") + rest.text,
        known: first.known + rest.known,
      };
    }
  }
}
