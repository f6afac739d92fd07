import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { scopeOf } from '../page/address-scope.ts';
import { Copyable } from '../page/copyable.tsx';
import { usePublicRoot } from '../page/public-root.ts';
import { say } from '../tuning.ts';

const WARNINGS = { machine: 'onlyThisMachine', network: 'onlyThisNetwork' } as const;

/** A link to this site for somebody else to open, with a warning if they may not be able to. */
export function LinkBox({ label, path }: { readonly label: string; readonly path: string }): JSX.Element {
  const root = usePublicRoot();
  const reach = scopeOf(root);
  const [news, setNews] = useState<string>();
  return (
    <div>
      <Copyable label={label} text={root + path} onCopied={setNews} />
      <small role="status">{news ?? (reach !== 'world' && say(WARNINGS[reach]))}</small>
    </div>
  );
}
