import type { Context } from '../../context.js';
import { readPage, withoutDashboard, type PageRecord } from '../../formats/page.js';
import type { Writer } from '../../github/client/client.js';
import { GitHubError } from '../../github/client/failure.js';
import { keptBody, keptComment, type KeptText } from '../../github/issues/kept-text.js';
import type { CommentedIssue } from '../../model/issue.js';
import { unixLines } from '../../text/line.js';
import type { Shard } from '../schedule.js';
import { bodyOf, fittedBody, type Body, type Frame } from './body.js';
import { asAt, withoutExpired, type PageContent } from './content.js';

const NOT_IN_USE = 'This shard is no longer in use.';

/** One shard's text on the page's issue: the body for the first shard, and a comment for each further one. */
export class Sheet {
  private text: string;
  private readonly frame: Frame;
  private readonly kept: KeptText;
  record: PageRecord | undefined;

  constructor(
    private readonly context: Context,
    readonly issue: CommentedIssue,
    private readonly shard: Shard | undefined,
  ) {
    this.kept = shard && shard.index > 1 ? shardsComment(context, issue, shard.index) : keptBody(issue);
    const footer = context.settings.config.generatedBy;
    this.text = unixLines(this.kept.text).trimEnd();
    this.frame = {
      stored: readPage(withoutDashboard(this.text, footer).replace(NOT_IN_USE, '')),
      serverUrl: context.github.serverUrl,
      footer,
    };
    this.record = this.frame.stored.record;
  }

  get url(): string {
    return this.kept.url;
  }

  /** Whether it says this already, but for what time alone has changed. */
  shows(content: PageContent): boolean {
    const { record, frame } = this;
    return record !== undefined && bodyOf(asAt(record, content), frame, record.size).text === this.text;
  }

  fit(content: PageContent): Body {
    const body = fittedBody(withoutExpired(content, content.at), this.frame);
    if (body) return body;
    throw new GitHubError('refused', 'the other text in it leaves no room. Move some of that to a comment.');
  }

  /** Says whether there was anything to write. */
  async write(writer: Writer, content: PageContent): Promise<boolean> {
    if (this.shows(content)) return false;
    const { text, record } = this.fit(content);
    // The last write may have left out just what has expired.
    if (text === this.text) return false;
    await this.retireShards(writer);
    await this.kept.write(writer, text);
    [this.text, this.record] = [text, record];
    return true;
  }

  /** Nothing would ever edit the comment of a shard that is gone, and it would go on asking for things. */
  private async retireShards(writer: Writer): Promise<void> {
    const { index = 1, count = 1 } = this.shard ?? {};
    for (let gone = count + 1; index === 1 && gone <= (this.record?.shard?.count ?? 1); gone++) {
      const comment = shardsComment(this.context, this.issue, gone);
      const { before, after, record } = readPage(comment.text);
      if (record) await comment.write(writer, `${before}\n\n${NOT_IN_USE}\n\n${after}`.trim());
    }
  }
}

function shardsComment({ settings }: Context, issue: CommentedIssue, index: number): KeptText {
  return keptComment(issue, settings.config.bot, `shard ${index}`);
}
