import { MAX_QUICK_NODES, testPerft } from './perft.ts';

testPerft((nodes) => nodes > MAX_QUICK_NODES);
