// Large libraries that most steps never need. The build makes this file one bundle, and points the other bundles'
// imports of '@agent-board/action-kit/on-demand' at it.
export { DefaultArtifactClient } from '@actions/artifact';
export { unzipSync } from 'fflate';
export { fetch, ProxyAgent } from 'undici';
