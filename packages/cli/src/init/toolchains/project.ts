/** What each toolchain is shown of a folder, and what it answers. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Mistake } from '@agent-board/core/model/mistake';
import { decodeText } from '@agent-board/core/text/decode';
import { isIgnored } from '../../environment.js';

/** Commands for the folder that holds the project. */
export interface Project {
  setup: string[];
  gates: string[];
  warnings?: string[];
}

/**
 * Answers nothing where the folder holds no project of its kind, and throws a `Mistake` where it cannot tell.
 * Tests are always a gate. Another check is one only if `ci`, the text of the repository's CI, runs it: a check that
 * nothing enforces may be red already, and then no agent's work would ever be done.
 */
export type Toolchain = (folder: Folder, ci: string) => Project | undefined;

/** A folder as a runner will check it out, which is without the files that git ignores. */
export class Folder {
  constructor(
    private readonly root: string,
    /** Empty for the top. */
    readonly name = '',
  ) {}

  get top(): Folder {
    return new Folder(this.root);
  }

  pathOf(file: string): string {
    return this.name ? `${this.name}/${file}` : file;
  }

  has(file: string): boolean {
    return existsSync(join(this.root, this.pathOf(file))) && !isIgnored(this.root, this.pathOf(file));
  }

  /** A file that is not there is empty. */
  text(file: string): string {
    return this.parsed(file, String) ?? '';
  }

  parsed<T>(file: string, parse: (text: string) => T): T | undefined {
    if (!this.has(file)) return undefined;
    try {
      return parse(decodeText(readFileSync(join(this.root, this.pathOf(file)))));
    } catch (thrown) {
      throw new Mistake(`${this.pathOf(file)} cannot be read: ${messageOf(thrown).replace(/\n.*/s, '')}`);
    }
  }
}
