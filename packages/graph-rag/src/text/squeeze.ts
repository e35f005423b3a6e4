/** Text on one line of at most this length. */
export function squeeze(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  // Vendors refuse a prompt that holds half a surrogate pair.
  const start = line.slice(0, length - 1).replace(/\p{Cs}$/u, '');
  return `${start.trimEnd()}…`;
}
