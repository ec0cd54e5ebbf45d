import { writeMarker, type Marker } from '../../formats/marker.js';
import { postComment } from '../../github/comments.js';
import type { Pull } from '../rules/case.js';
import type { Tools } from './step.js';

export type MarkerNote = Pick<Marker, 'queue' | 'base_wait' | 'updated'>;

/** Adds to the current marker without replacing it, so it needs no claim and cannot roll back a round. */
export async function postNote(
  { writer, footer }: Tools,
  pull: Pull,
  note: MarkerNote,
  text: string,
): Promise<void> {
  const { pr, trail, state } = pull;
  const followsStop = trail.markers.at(-1)?.marker.stopped;
  const marker: Marker = {
    rounds: 0,
    queue_only: true,
    queue: state.queue,
    ...note,
    queue_reset_from: followsStop ? Number(trail.from) : undefined,
  };
  await postComment(writer, pr, writeMarker(marker, text, footer));
}
