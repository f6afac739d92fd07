import { type CheckResult, check } from './check.ts';

declare const self: { onmessage: (event: { data: string }) => void; postMessage(checked: CheckResult): void };

self.onmessage = ({ data }) => check(data).then((checked) => self.postMessage(checked), reportError);
