// Stands in for Octokit's table of `octokit.rest` methods in each bundle. The gateway names its routes, so the table
// would only be parsed and built at each start.

export function restEndpointMethods() {
  return {};
}
