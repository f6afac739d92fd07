import type { JSX } from 'preact';
import type { ClubView } from '../../club/schemas/accounts.ts';
import { get } from '../online/api.ts';
import { openClubPage } from '../online/frame.tsx';
import { account, me } from '../online/me.ts';
import { Settings } from './settings.tsx';
import { SignInOrRegister } from './sign-in.tsx';

function AccountPage({ club }: { readonly club: ClubView }): JSX.Element {
  if (account.value && me.value) return <Settings club={club} player={me.value} own={account.value} />;
  return <SignInOrRegister club={club} />;
}

await openClubPage(async () => <AccountPage club={await get<ClubView>('/club')} />);
