import { expose } from 'comlink';
import { check } from './check.ts';

expose(check);
