import { type Network, networks } from './networks.ts';
import { recordOf } from './records.ts';

/** The setting that holds the time of day at which released items go to a network. */
export const timeSetting = (network: Network): `${Network}_time` => `${network}_time`;

export function timeOfEach<Value>(value: Value): Record<`${Network}_time`, Value> {
  return recordOf(networks.map(timeSetting), () => value);
}
