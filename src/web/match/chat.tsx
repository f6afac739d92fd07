import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chatClosesAt } from '../../club/match.ts';
import { LONGEST } from '../../club/sizes.ts';
import { TypedLine } from '../table/typed-line.tsx';
import { say } from '../tuning.ts';
import type { Follower } from './follower.ts';

/** What the two players say to each other. A remark that is on its way is shown faint. */
export function Chat({
  follower,
  isOpen = true,
}: {
  readonly follower: Follower;
  readonly isOpen?: boolean;
}): JSX.Element {
  const [match, players] = [follower.match.value, follower.players.value];
  const unsent = follower.outbox.value.flatMap((action) => (action.type === 'say' ? action : []));
  const isClosed = follower.now() > (chatClosesAt(match) ?? Infinity);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const remarks = log.current;
    if (!remarks) return undefined;
    const watcher = new ResizeObserver(() => remarks.scrollTo(0, remarks.scrollHeight));
    watcher.observe(remarks);
    return () => watcher.disconnect();
  }, [match.chat, unsent.length]);

  function send(text: string): boolean {
    follower.send({ type: 'say', text });
    return true;
  }

  return (
    <div class={isOpen ? 'chat open' : 'chat'}>
      <div ref={log} class="scroller remarks" role="log" aria-label={say('chat')} tabindex={0}>
        {match.chat.map(({ seat, text }, index) => (
          <p key={index}>
            <b class={seat === follower.seat ? 'own' : undefined}>
              <bdi>{players[seat]?.name}</bdi>
            </b>{' '}
            <bdi>{text}</bdi>
          </p>
        ))}
        {unsent.map(({ requestId, text }) => (
          <p key={requestId} class="unsent">
            {text}
          </p>
        ))}
      </div>
      <TypedLine
        label={say('typeRemark')}
        accept={say('sendRemark')}
        input={{ enterkeyhint: 'send', maxLength: LONGEST.remark }}
        closed={isClosed ? say('chatClosed') : undefined}
        onEnter={send}
      />
    </div>
  );
}
