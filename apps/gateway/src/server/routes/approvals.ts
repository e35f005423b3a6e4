import * as z from 'zod';
import type { App, Context } from '../context';
import { approvalView, viewOfApproval } from '../shapes';

export function approvalRoutes(app: App, { runtime: { approvals } }: Context): void {
  app.get(
    '/approvals',
    {
      schema: {
        summary: 'The risky tool calls that wait for the owner',
        response: { 200: z.object({ approvals: z.array(approvalView), count: z.number() }) },
      },
    },
    async () => {
      await approvals.fetchOthers();
      const waiting = approvals.list().map(viewOfApproval);
      return { approvals: waiting, count: waiting.length };
    },
  );

  const params = z.object({ id: z.string() });
  const body = z.object({ approved: z.boolean() });
  app.post(
    '/approvals/:id',
    {
      schema: {
        summary: 'Approve or deny a call',
        params,
        body,
        response: { 200: params.extend(body.shape) },
      },
    },
    async ({ params: { id }, body: { approved } }) => {
      await approvals.answer(id, approved);
      return { id, approved };
    },
  );
}
