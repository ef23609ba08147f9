const PLAIN_LETTERS: Readonly<Record<string, string>> = { ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i" };

/** Reduces a name to what people type on a phone: no case, accents, spaces or punctuation. */
export function fold(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ßøłđæœı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\u0300-\u036f\ufe0f]|[^\p{L}\p{M}\p{N}]/gu, "");
  return plain === "" ? text.trim() : plain;
}

/** Text with the digits and signs of every keyboard as ASCII: `１８：００` and `۱۸:۰۰` are `18:00`. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[،、]/g, ",")
    .replace(/\s+/g, " ")
    .trim();
}

/** Cuts text to `limit` UTF-16 units without splitting a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Puts a name on one line, without the invisible characters that could reorder the text around it. */
export function tidyName(name: string): string {
  return name
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\p{Cs}]/gu, "")
    .trim();
}

/** Takes the place of a person's id in news and votes, once their data is erased. */
export const ERASED_ID = "0";

/** For a player's note, in UTF-16 units as Discord and browsers count. */
export const LONGEST_NOTE = 300;
