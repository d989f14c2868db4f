import type { ComponentChildren } from 'preact';
import type { Place, Pointer } from '../../../building/protocol.ts';
import type { BuildSession } from './build-session.ts';

/** With nowhere to go, it is plain text. */
export function Link({
  session,
  to,
  children,
}: {
  session: BuildSession;
  to?: Place;
  children: ComponentChildren;
}) {
  if (!to) return <span>{children}</span>;
  const follow = (event: Event) => {
    event.preventDefault();
    void session.go(to);
  };
  return (
    <a href="#" onClick={follow}>
      {children}
    </a>
  );
}

export function Pointers({ session, pointers }: { session: BuildSession; pointers: Pointer[] }) {
  return (
    <ul class="pointers">
      {pointers.map(({ label, detail, place }) => (
        <li>
          <Link session={session} to={place}>
            {label}
          </Link>{' '}
          <small>{detail}</small>
        </li>
      ))}
    </ul>
  );
}
