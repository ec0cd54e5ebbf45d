import { resultsService } from '../artifacts/results.js';
import { storageService } from '../artifacts/storage.js';
import { gitService } from '../git/service.js';
import { graphqlService } from '../graphql/service.js';
import { restService } from '../rest/service.js';
import { webService } from '../web/apps.js';
import type { Operation, Service } from './call.js';
import type { Incoming } from './exchange.js';

const SERVICES: Service[] = [graphqlService, resultsService, storageService, gitService, webService];

/** What no other service knows is taken for a REST request. */
export function recognise(incoming: Incoming): Operation {
  for (const service of SERVICES) {
    const operation = service(incoming);
    if (operation) return operation;
  }
  return restService(incoming);
}
