import { Refusal } from '../../club/refusal.ts';
import { ClubView, Settings } from '../../club/schemas/accounts.ts';
import { deleteAccount } from '../club/accounts/departure.ts';
import type { Club } from '../club/club.ts';
import { changeSettings, readSettings } from '../club/settings.ts';
import { type Api, answers, ById, Done, security } from './api.ts';
import { administrator } from './identity.ts';
import { memberWithId } from './members.ts';

export function administrationRoutes(api: Api, club: Club): void {
  const { store, outbox } = club;
  const tags = ['Administration'];
  const view = async (): Promise<ClubView> => ({ ...(await readSettings(store.db)), mail: outbox.isOpen });

  api.get(
    '/club',
    { schema: { tags, summary: 'The announcement, and whether one can register', response: answers(ClubView) } },
    view,
  );

  api.patch(
    '/club',
    {
      schema: {
        tags,
        security,
        summary: 'Post an announcement, or open or close registration',
        body: Settings.partial().strict(),
        response: answers(ClubView),
      },
    },
    async (request) => {
      await administrator(club, request);
      await store.write((tx) => changeSettings(tx, request.body));
      return view();
    },
  );

  api.delete(
    '/players/:id',
    { schema: { tags, security, summary: 'Remove an account', params: ById, response: answers(Done) } },
    async (request) => {
      await administrator(club, request);
      const { id, is_admin } = await memberWithId(club, request.params.id);
      if (is_admin)
        throw new Refusal('not-yours', 'An administrator cannot be removed until the operator demotes them.');
      await store.write((tx) => deleteAccount(club, tx, id));
      return {};
    },
  );
}
