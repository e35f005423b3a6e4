import { expect, test } from 'vitest';
import { squeeze } from '../src/text/squeeze';
import { cutToTokens, estimateTokens } from '../src/text/tokens';

const text = 'a😀😀 '.repeat(50);
const sizes = Array.from({ length: 60 }, (_, at) => at + 2);

test.each([
  ['tokens', cutToTokens, estimateTokens],
  ['characters', squeeze, (cut) => cut.length],
])('text cut to a number of %s fits, and keeps its characters whole', (_, cutTo, sizeOf) => {
  for (const size of sizes) {
    const cut = cutTo(text, size);
    expect(sizeOf(cut)).toBeLessThanOrEqual(size);
    expect(cut).toMatch(/^\P{Cs}*…$/u);
  }
});
