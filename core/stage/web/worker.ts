import { broadcast, onBroadcast } from './scope/channel.ts';
import { governScope } from './scope/govern.ts';

const time = governScope(JSON.parse(decodeURIComponent(location.hash.slice(1))));
onBroadcast((message) => message.type === 'time' && time.set(message.state));
// A pause may have begun or ended while this worker was loading.
broadcast({ type: 'worker started' });
