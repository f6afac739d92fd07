import swagger from '@fastify/swagger';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { paced, yieldToEventLoop } from '../pacing.ts';
import type { Api } from './api.ts';

const VERSION = '3.1.0';

type Document = Parameters<typeof jsonSchemaTransform>[0];

/** Serves the description of every route that is added after this. It is made when first asked for, a route at a time. */
export async function serveOpenApi(api: Api): Promise<void> {
  const routes: { url: string; schema?: FastifySchema }[] = [];
  const converted = new Map<FastifySchema | undefined, ReturnType<typeof jsonSchemaTransform>['schema']>();
  api.addHook('onRoute', (route) => void (route.method !== 'HEAD' && routes.push(route)));
  await api.register(swagger, {
    openapi: {
      openapi: VERSION,
      info: { title: 'Boardwright', version: '1', description: 'Online play. docs/api.md also describes the sockets.' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: ({ schema, url }) => ({ url, schema: converted.get(schema) ?? { hide: true } }),
  });

  async function write(): Promise<string> {
    for await (const { url, schema } of paced(routes))
      converted.set(
        schema,
        jsonSchemaTransform({ url, schema, openapiObject: { openapi: VERSION } } as Document).schema,
      );
    await yieldToEventLoop();
    return JSON.stringify(api.swagger());
  }

  let text: Promise<string> | undefined;
  api.get('/openapi.json', { schema: { hide: true } }, async (_request, reply) => {
    text ??= write();
    return reply.type('application/json').send(await text);
  });
}
