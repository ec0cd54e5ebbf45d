/** What the trigger carries to its next run. A run can upload one artifact of a name, so all is saved at once. */
import type { CarriedFiles, Carrier } from '../../context.js';
import { mapKnown, valueOf, type Known } from '../../model/known.js';

export class TriggerMemory {
  private loading: Promise<Known<CarriedFiles>> | undefined;
  private readonly changed: CarriedFiles = {};

  constructor(private readonly carrier: Carrier) {}

  async read(name: string): Promise<Known<string | undefined>> {
    return mapKnown(await (this.loading ??= this.carrier.load()), (files) => files[name]);
  }

  write(name: string, text: string): void {
    this.changed[name] = text;
  }

  /** What was read and not changed goes along. */
  async save(): Promise<void> {
    if (Object.keys(this.changed).length === 0) return;
    await this.carrier.save({ ...valueOf(await this.loading), ...this.changed });
  }
}
