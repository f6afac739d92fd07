import type { Profile } from '../../club/schemas/profile.ts';
import { get } from '../online/api.ts';
import { openClubPage } from '../online/frame.tsx';
import { Everyone } from './everyone.tsx';
import { PlayerPage } from './player.tsx';

const [, , id] = location.pathname.split('/');

await openClubPage(async () => (id ? <PlayerPage {...(await get<Profile>(`/players/${id}`))} /> : <Everyone />));
