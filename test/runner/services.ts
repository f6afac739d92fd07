// Vitest's global setup: one Chromium and one PostgreSQL cluster for the whole run. Each starts when a test first asks.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import type { TestProject } from 'vitest/node';
import { FLAGS, findChromium } from '../browser/chromium.ts';
import { Cluster, findPostgres } from '../support/postgres.ts';

interface Service {
  readonly address: string;
  stop(): Promise<void>;
}

const SERVICES = {
  async chromium(): Promise<Service> {
    const executablePath = findChromium(process.env);
    const server = await chromium.launchServer({ executablePath, args: FLAGS, host: '127.0.0.1' });
    return { address: server.wsEndpoint(), stop: () => server.close() };
  },
  async postgres(): Promise<Service> {
    const cluster = await new Cluster(findPostgres()!, { syncs: false }).create();
    return { address: cluster.folder, stop: () => cluster.remove() };
  },
};

export type ServiceName = keyof typeof SERVICES;

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const started = new Map<string, Promise<Service>>();
  const server = createServer(async ({ url }, response) => {
    const name = url!.slice(1) as ServiceName;
    try {
      if (!started.has(name)) started.set(name, SERVICES[name]());
      response.end((await started.get(name)!).address);
    } catch (error) {
      response.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  project.provide('services', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);

  return async () => {
    server.close();
    await Promise.allSettled([...started.values()].map(async (service) => (await service).stop()));
  };
}
