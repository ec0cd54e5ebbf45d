import type { Adapter } from '../adapter.js';
import { command } from '../command.js';
import { PERMITTED } from './permissions.js';
import { acpTranscripts } from './transcripts.js';

/** Any agent that speaks the Agent Client Protocol, started by the `command`. */
export const acp: Adapter = {
  permissionModes: Object.keys(PERMITTED),
  launch: (request) => command.launch(request),
  read: (line, _stream, progress) => progress.notePlain(line),
  transcripts: acpTranscripts,

  async converse(request) {
    // The SDK is large, and most runs never need it.
    const { AcpDialogue } = await import('./dialogue.js');
    return new AcpDialogue(request);
  },
};
