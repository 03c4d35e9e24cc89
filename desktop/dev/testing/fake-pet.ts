import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { type Exchange, startServer } from '../../base/http/server.ts';
import { PING_PATH } from '../../base/running-pet/hook-files.ts';
import { announce } from '../../base/running-pet/running-pet.ts';
import type { Home } from '../../base/store/home.ts';
import { AGENT_NAMES } from '../../features/agents/supported/all.ts';

export const PROOF = '0123456789abcdef';

export interface Post {
  path: string;
  query: Record<string, string>;
  body: string;
  isClosed: boolean;
  reply(text: string): void;
}

/** The real guard in front of routes that write down what comes. A question waits until the test replies. */
export async function fakePet(home: Home): Promise<Post[]> {
  const posts: Post[] = [];
  async function take({ request, response }: Exchange): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    const post: Post = {
      path: pathname,
      query: Object.fromEntries(searchParams),
      body: await text(request),
      isClosed: false,
      reply: (reply) => void response.end(reply),
    };
    response.on('close', () => Object.assign(post, { isClosed: true }));
    posts.push(post);
    if (!post.query.answer) post.reply(`${PROOF}\nnot for the agent`);
  }
  const server = await startServer(0, {
    ...Object.fromEntries(AGENT_NAMES.map((agent) => [`POST /hooks/${agent}`, take])),
    [`POST ${PING_PATH}`]: ({ response }) => void response.end(`${PROOF}\n`),
  });
  onTestFinished(() => server.close());
  onTestFinished(announce(home, server.port, server.tokens.script, PROOF));
  return posts;
}
