import { openClubPage } from '../online/frame.tsx';
import { Club } from './club.tsx';
import { followPrivateLink } from './you.tsx';

await openClubPage(async () => <Club pendingKey={await followPrivateLink()} />);
