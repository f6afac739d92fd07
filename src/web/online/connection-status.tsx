import type { JSX } from 'preact';
import { say } from '../tuning.ts';
import type { Socket } from './socket.ts';
import './connection-status.css';

const PHRASES = {
  connecting: 'connecting',
  connected: 'connected',
  lost: 'reconnecting',
  refused: 'notConnected',
} as const;

/** This browser's own connection: a dot while it is open, and a ring with words while it is not. */
export function ConnectionStatus({ socket }: { readonly socket: Socket }): JSX.Element {
  const connection = socket.connection.value;
  const words = say(PHRASES[connection]);
  const look = connection === 'refused' ? 'lost' : connection;
  return (
    <span class={`connection ${look}`} role="status" title={words}>
      <span class={look === 'lost' ? 'connection-words' : 'unseen'}>{words}</span>
    </span>
  );
}
