import { useEffect, useState } from 'preact/hooks';

/** A module that is no part of the first load. It is fetched once it is wanted, and is undefined until it has come. */
export function useLazyModule<Module>(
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

/** Asks again whenever `subject` changes. An answer about an earlier one is dropped. */
export function useLatest<Subject, Answer>(
  subject: Subject,
  ask: (subject: Subject) => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
  onFail?: (error: unknown) => void,
): void {
  useEffect(() => {
    let isCurrent = true;
    ask(subject).then(
      (answer) => isCurrent && onAnswer(answer),
      (error: unknown) => isCurrent && onFail?.(error),
    );
    return () => {
      isCurrent = false;
    };
  }, [subject]);
}
