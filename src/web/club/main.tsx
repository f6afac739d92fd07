import { openClubPage } from '../online/frame.tsx';
import { Club } from './club.tsx';
import { followPrivateLink } from './current-player.tsx';

await openClubPage(async () => <Club pendingKey={await followPrivateLink()} />);
