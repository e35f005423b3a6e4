/**
 * A guess at a model's tokens that errs high: one for up to four letters or spaces, for two digits,
 * for each mark or line break, and for two bytes of any other script.
 */
export function estimateTokens(text: string): number {
  const pieces = text.match(/[A-Za-z]{1,4}|\d{1,2}| {2,4}|[\t\n!-~]/g)?.length ?? 0;
  const otherBytes = Buffer.byteLength(text.replace(/[\t\n -~]+/g, ''));
  return Math.max(pieces + Math.ceil(otherBytes / 2), Math.ceil(text.length / 4));
}

/** As much of a text as costs no more than this, with a mark where it was cut. */
export function cutToTokens(text: string, tokens: number): string {
  // No text has more than four characters to a token, so the rest need not be measured.
  const start = text.slice(0, Math.max(0, tokens) * 4 + 4);
  if (start === text && estimateTokens(text) <= tokens) return text;
  const characters = [...start];
  let [fits, tooLong] = [0, characters.length + 1];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (estimateTokens(`${characters.slice(0, middle).join('')}…`) <= tokens) fits = middle;
    else tooLong = middle;
  }
  return `${characters
    .slice(0, fits)
    .join('')
    .replace(/(?<=\S{3})\s+\S{0,20}$/, '')}…`;
}
