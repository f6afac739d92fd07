import { useEffect, useState } from 'preact/hooks';

/** The address at which others reach the site, with no slash at its end. If the server cannot say, the page's own. */
export async function publicRoot(): Promise<string> {
  const site: { publicUrl?: string | null } | undefined = await fetch('/api/site')
    .then((response) => response.json())
    .catch(() => undefined);
  return (site?.publicUrl || location.origin).replace(/\/+$/, '');
}

/** The same, and the page's own until the server has said. */
export function usePublicRoot(): string {
  const [root, setRoot] = useState(location.origin);
  useEffect(() => void publicRoot().then(setRoot), []);
  return root;
}
