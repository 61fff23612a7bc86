/** Most control characters, half a surrogate pair, U+FFFE and U+FFFF. No escape makes them lawful. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** The text, with the replacement character for each that XML forbids. */
export const xmlText = (text: string): string => text.replace(NOT_XML, '\uFFFD');
