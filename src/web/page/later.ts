import { useEffect, useState } from 'preact/hooks';

/** A module that is no part of the first load. It is fetched once it is wanted, and is undefined until it has come. */
export function useLater<Module>(
  isWanted: boolean,
  load: () => Promise<Module>,
  onFail?: () => void,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (isWanted && !module) load().then(setModule, () => onFail?.());
  }, [isWanted]);
  return module;
}
