import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { HOUR } from '../../club/durations.ts';
import type { NotificationOf } from '../../club/schemas/notifications.ts';

/** Nobody knows how long a game will take, and a calendar needs an end. */
const LENGTH = HOUR;

export type Appointment = Omit<NotificationOf<'time-agreed'>, 'kind'>;

export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

export interface Invitation {
  readonly method: 'REQUEST' | 'CANCEL';
  readonly from: Mailbox;
  /** The reader's address, if they have given one. */
  readonly to: string | null;
}

/**
 * A game's event, as iCalendar. Its time is in UTC, which each calendar shows in its own zone. It comes from the club and
 * names only its reader, so neither player learns the other's address. Whether it is mailed or downloaded, it has the
 * same id and organiser, so a calendar takes a later one as a change to it.
 */
export function calendarOf(appointment: Appointment, site: string | null, { method, from, to }: Invitation): string {
  const { matchId, tournament, opponent, side, time, sequence } = appointment;
  const url = site && `${site}/match/${matchId}`;
  // A request needs somebody to be made of. With nobody, it is a plain event.
  const calendar = ical({
    prodId: { company: 'Boardwright', product: 'Club' },
    method: to === null ? null : ICalCalendarMethod[method],
  });
  calendar.createEvent({
    id: `${matchId}@boardwright`,
    sequence,
    start: new Date(time),
    end: new Date(time + LENGTH),
    summary: `${tournament.name}: ${side} against ${opponent.name}`,
    description: url,
    url,
    status: method === 'CANCEL' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    organizer: { name: from.name || 'Boardwright', email: from.address },
    attendees: to === null ? [] : [{ email: to, status: ICalAttendeeStatus.ACCEPTED, rsvp: false }],
  });
  return `${calendar.toString()}\r\n`;
}
