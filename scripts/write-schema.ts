// Rewrites game.schema.json: `npm run schema`.
import { writeFileSync } from 'node:fs';
import { jsonSchema } from './schema.ts';

writeFileSync(new URL('../game.schema.json', import.meta.url), jsonSchema());
