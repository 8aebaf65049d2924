/** Sets a key of a bounded map. Past `most` keys, the one that was set longest ago goes. */
export const setLatest = <A>(map: Map<string, A>, key: string, value: A, most: number): A => {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.keys();
  if (oldest !== undefined && map.size > most) map.delete(oldest);
  return value;
};
