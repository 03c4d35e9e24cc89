// Part of the plugin. OpenCode tells of a message's part again for each piece that streams in.

interface Part {
  type: string;
  sessionID: string;
  messageID: string;
  text?: string;
  synthetic?: boolean;
  /** A prompt has none. */
  time?: { end?: number };
  callID?: string;
  tool?: string;
  state?: { status: string; input?: object };
}

interface MessageInfo {
  id: string;
  sessionID: string;
  /** True for the summary that a compaction writes. */
  summary?: unknown;
}

/** Picks the few updates that the pet shows, and leaves out the output of tools. */
export class PartFilter {
  private readonly running = new Set<string | undefined>();
  /** By session. */
  private readonly summaries = new Map<string, string>();

  /** The properties to pass on for an event, if it is such an update. */
  newsIn(type: string, properties: object): object | undefined {
    const { info, part } = properties as { info?: MessageInfo; part?: Part };
    // A compaction's own part may come before its turn has begun, so its summary stands in for it.
    if (type === 'message.updated' && info?.summary === true && this.summaries.get(info.sessionID) !== info.id) {
      this.summaries.set(info.sessionID, info.id);
      return { sessionID: info.sessionID, part: { type: 'compaction' } };
    }
    const told = type === 'message.part.updated' && part && this.worthTelling(part);
    return told ? { sessionID: part.sessionID, part: told } : undefined;
  }

  private worthTelling(part: Part): object | undefined {
    const { type, sessionID, messageID, text, synthetic, time, callID, tool, state } = part;
    if (type === 'text') {
      const isWhole = !time || time.end !== undefined;
      return isWhole && !synthetic && this.summaries.get(sessionID) !== messageID ? { type, text, time } : undefined;
    }
    if (type !== 'tool' || !state) return undefined;
    const { status, input } = state;
    if (status !== 'running') return this.running.delete(callID) ? { type, callID, state: { status } } : undefined;
    if (this.running.has(callID)) return undefined;
    this.running.add(callID);
    return { type, callID, tool, state: { status, input } };
  }
}
