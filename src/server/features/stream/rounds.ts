interface Round<Value> {
  running: Promise<Value>;
  next?: Promise<Value>;
}

/**
 * Shares look-ups of one key without ever giving an old answer. Whoever asks while a look-up runs, which may have
 * begun before their own write, waits for the next one together with everyone else who does.
 */
export function inRounds<Value>(lookUp: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const rounds = new Map<string, Round<Value>>();

  function start(key: string): Promise<Value> {
    const running = lookUp(key).finally(() => {
      if (!rounds.get(key)?.next) rounds.delete(key);
    });
    rounds.set(key, { running });
    return running;
  }

  return (key) => {
    const round = rounds.get(key);
    if (!round) return start(key);
    const again = (): Promise<Value> => start(key);
    round.next ??= round.running.then(again, again);
    return round.next;
  };
}
