import type { JSX } from 'preact';

/** An error's sentence. The library sets a user's own words between backticks, and they are shown as code. */
export function Message({ text }: { readonly text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}</>
  );
}

const reveal = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

/** Why a form was refused, if it was. It comes into view, since its button may be far from it. */
export function FormError({ text }: { readonly text: string | undefined }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="fault" role="alert" ref={reveal}>
      <Message text={text} />
    </p>
  );
}
