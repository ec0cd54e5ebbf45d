declare module '@vercel/ncc' {
  interface Options {
    cache: false;
    quiet: boolean;
    transpileOnly: boolean;
    license: string;
    externals: Record<string, string>;
  }

  interface Result {
    code: string;
    assets: Record<string, { source: string | Buffer }>;
    stats: { compilation: { fileDependencies: Iterable<string> } };
  }

  export default function ncc(entry: string, options: Options): Promise<Result>;
}
