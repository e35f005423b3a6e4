import { expect, test } from 'vitest';
import { Canvas } from '../src/canvas/canvas';

/** Two canvases, each of which hears the other a moment later, unless `wire.isCut`. */
async function twoCanvases() {
  const wire = { isCut: false, largest: 0 };
  const answerers = [new Map(), new Map()];
  const canvases = [new Canvas(), new Canvas()];
  const join = (at) =>
    canvases[at].join({
      answer: (topic, answerer) => answerers[at].set(topic, answerer),
      async ask(topic, message) {
        await Promise.resolve();
        const reply = wire.isCut ? undefined : answerers[1 - at].get(topic)?.(message);
        wire.largest = Math.max(wire.largest, reply?.blocks.length ?? 0);
        return reply ? [reply] : [];
      },
    });
  await join(0);
  await join(1);
  return { wire, canvases, join };
}

test('blocks that are drawn at once on two replicas have one order', async () => {
  const { canvases } = await twoCanvases();
  await Promise.all([0, 1, 2, 3, 4, 5].map((n) => canvases[n % 2].add('text', `Block ${n}`)));
  expect(canvases[0].blocks).toHaveLength(6);
  expect(canvases[0].blocks).toEqual(canvases[1].blocks);
});

test('a replica that was cut off learns of a clear, and takes the blocks a few at a time', async () => {
  const { wire, canvases, join } = await twoCanvases();
  const [a, b] = canvases;
  await b.add('text', 'Old');
  wire.isCut = true;
  await a.clear();
  for (let n = 0; n < 45; n++) await a.add('text', `Block ${n}`);
  wire.isCut = false;
  await join(0);
  await join(1);
  expect(a.blocks).toHaveLength(45);
  expect(b.blocks).toEqual(a.blocks);
  expect(wire.largest).toBe(20);
});
