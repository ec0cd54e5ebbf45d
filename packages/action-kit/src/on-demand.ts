// Large libraries that most steps never need. The build makes this file one bundle, which all the others load by
// `await import('@agent-board/action-kit/on-demand')`.
export { DefaultArtifactClient } from '@actions/artifact';
export { unzipSync } from 'fflate';
export { fetch, ProxyAgent } from 'undici';
