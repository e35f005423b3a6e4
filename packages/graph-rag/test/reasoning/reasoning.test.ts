import { expect, test } from 'vitest';
import { answerQuestion, reasonOverTree, type TreeNode } from '../../src/reasoning';
import { estimateTokens } from '../../src/text/tokens';
import { libraryWith } from '../documents/project';

/** A tree without end, which only a lazy walk can get through. */
function node(id: string, width = 2): TreeNode {
  const children = () => Array.from({ length: width }, (_, at) => node(`${id}.${at}`, width));
  return { id, title: `Title of ${id}`, children };
}

function scripted(...replies: (string | object)[]) {
  const prompts: string[] = [];
  const model = async (prompt: string) => {
    const reply = replies[Math.min(prompts.push(prompt), replies.length) - 1];
    return typeof reply === 'string' ? reply : JSON.stringify(reply);
  };
  return { model, prompts, question: 'Where?' };
}

test('the model opens branches, sees only those, and its choice comes back with the trail', async () => {
  const script = scripted(
    { open: ['b'], reason: 'Likely' },
    'So {in short}:\n```json\n{"choose": ["[b.1]", "a"]}\n```',
  );
  const result = await reasonOverTree({ ...script, roots: [node('a'), node('b')] });
  expect(result).toMatchObject({
    chosen: ['b.1', 'a'],
    stopped: 'done',
    trail: [{ opened: ['b'], reason: 'Likely' }, { chosen: ['b.1', 'a'] }],
  });
  expect(script.prompts[0]).not.toContain('b.1');
  expect(script.prompts[1]).toContain('[b.1] Title of b.1 +2');
  expect(script.prompts[1]).not.toContain('a.1');
});

test('an id that is invented or was never shown is rejected, and the model is told', async () => {
  const script = scripted({ choose: ['z', 'a.0', '__proto__'] }, 'No idea', { choose: 'a' });
  const { chosen, trail } = await reasonOverTree({ ...script, roots: [node('a')] });
  expect(chosen).toEqual(['a']);
  expect(trail[0].rejected).toEqual(['z', 'a.0', '__proto__']);
  expect(script.prompts[1]).toContain('do not exist: z');
  expect(script.prompts[2]).toContain('not the JSON');
});

test('a model that never stops is stopped by the steps', async () => {
  const script = scripted({ open: ['a'] });
  expect((await reasonOverTree({ ...script, roots: [node('a')], maxSteps: 3 })).stopped).toBe(
    'steps',
  );
  expect(script.prompts).toHaveLength(3);
  expect(script.prompts[2]).toContain('last step');
});

test.each([50, 600, 5000])(
  'prompts stay within %i tokens, however wide the tree',
  async (maxTokens) => {
    const script = scripted({ open: ['a'] });
    const result = await reasonOverTree({
      ...script,
      roots: [node('a', 400)],
      maxTokens,
      maxSteps: 99,
    });
    expect(result.stopped).toBe('tokens');
    expect(estimateTokens(script.prompts.join(''))).toBeLessThanOrEqual(result.tokens);
    expect(result.tokens).toBeLessThanOrEqual(maxTokens);
  },
);

test('a long section is offered by page, and the answer keeps to the budget', async () => {
  const pages = Array.from({ length: 6 }, (_, at) => `day ${at + 1} was wet. `.repeat(400));
  const { store, library } = await libraryWith({ 'log.txt': `Chapter 1\n${pages.join('\f')}` });
  const script = scripted({ open: ['d1:1'] }, { choose: ['d1:p5'] }, 'It rained [1], says log[0].');
  const { answer, citations } = await answerQuestion(store, library, 'Weather?', {
    model: script.model,
    maxTokens: 3000,
  });
  expect(answer).toBe('It rained [1], says log[0].');
  expect(citations).toMatchObject([{ doc: 'log', node: 'p5', page: 5, path: 'Chapter 1' }]);
  expect(script.prompts[2]).toContain('day 5 was wet');
  expect(estimateTokens(script.prompts.join(''))).toBeLessThanOrEqual(3000);
});
