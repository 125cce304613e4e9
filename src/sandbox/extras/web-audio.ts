import { mentions } from '../../core/heuristics';
import type { ClockFollower, Host } from '../extras-link';
import { intercept, interceptGetter, wrap } from '../intercept';
import { asksTime } from './asks-time';
import { isHeard, onGesture } from './listeners';

/** A sound that began this long before the run became live, as in its set-up, is still heard. */
const STILL_HEARD_MS = 150;
const ASKS_PROGRESS = /\b(onended|isPlaying|getLevel|addCue|SoundLoop|Phrase)\b|['"]ended['"]/;
const SPEECH_EVENTS = ['start', 'boundary', 'end'];
const AUTOMATIONS = ['setValue', 'setTarget', 'linearRampToValue', 'exponentialRampToValue'];
const ANALYSES = ['Byte', 'Float'].flatMap((kind) =>
  ['Frequency', 'TimeDomain'].map((domain) => `get${kind}${domain}Data`),
);

const { resume: reallyResume, suspend: reallySuspend } = AudioContext.prototype;

/** Keeps Web Audio and speech silent unless the run is live. They run on a clock of their own. */
export class WebAudio implements ClockFollower {
  readonly isBusy = false;
  /** The state of each context as the program has set it. */
  private readonly states = new Map<BaseAudioContext, AudioContextState>();
  /** When each source was started, for those that were started in silence. */
  private readonly unheard = new Map<AudioScheduledSourceNode, number>();
  private readonly stopping = new WeakSet<AudioScheduledSourceNode>();
  /** The last value that each parameter was set to reach in silence. */
  private readonly unreached = new Map<AudioParam, { at: number; value: number }>();
  private hasSpoken = false;
  private unspoken: { at: number; speak(): void }[] = [];
  private isLive = false;

  constructor(private readonly host: Host) {
    this.followContexts();
    this.followSources();
    this.watchReading();
    wrap(window.SpeechSynthesis?.prototype, 'speak', (call, args) => {
      this.hasSpoken = true;
      const isFollowed = SPEECH_EVENTS.some((type) => isHeard(args[0] as EventTarget, type));
      if (isFollowed) host.cannotRepeat('speechSynthesis');
      if (this.isLive) call(...args);
      else this.unspoken.push({ at: host.clock.now, speak: () => call(...args) });
    });
    onGesture(() => this.apply());
  }

  update(): boolean {
    return false;
  }

  setLive(isLive: boolean): void {
    if (isLive === this.isLive) return;
    this.isLive = isLive;
    if (isLive) this.dropThePast();
    this.apply();
    // A browser has one voice for all of its pages.
    if (this.hasSpoken) window.speechSynthesis[isLive ? 'resume' : 'pause']();
  }

  private apply(): void {
    for (const [context, state] of this.states) {
      if (state === 'closed') continue;
      const change = this.isLive && state === 'running' ? reallyResume : reallySuspend;
      change.call(context).catch(() => undefined);
    }
  }

  /** A context's time stood still, so all that a replay started would sound at once. */
  private dropThePast(): void {
    const isPast = (at: number): boolean => this.host.clock.now - at > STILL_HEARD_MS;
    for (const [source, at] of this.unheard) {
      const playsOnce = source instanceof AudioBufferSourceNode && !source.loop;
      if (isPast(at) && (playsOnce || this.stopping.has(source))) source.disconnect();
    }
    this.unheard.clear();
    for (const [parameter, { at, value }] of this.unreached) {
      if (isPast(at)) parameter.cancelScheduledValues(0).value = value;
    }
    this.unreached.clear();
    for (const { at, speak } of this.unspoken.splice(0)) if (!isPast(at)) speak();
  }

  private followContexts(): void {
    const construct = (Real: typeof AudioContext, args: unknown[], subclass: never): object => {
      const context: AudioContext = Reflect.construct(Real, args, subclass);
      this.states.set(context, 'running');
      this.apply();
      return context;
    };
    window.AudioContext = new Proxy(AudioContext, { construct });
    interceptGetter(BaseAudioContext.prototype, 'state', (context, real: AudioContextState) => {
      return this.states.get(context) ?? real;
    });
    const states = { resume: 'running', suspend: 'suspended', close: 'closed' } as const;
    for (const [name, state] of Object.entries(states)) {
      wrap(AudioContext.prototype, name, async (call, _, context: AudioContext) => {
        if (this.states.get(context) === 'closed') return call();
        this.states.set(context, state);
        if (state === 'closed') void call();
        this.apply();
      });
    }
  }

  private followSources(): void {
    const asksProgress = mentions(this.host.options.program, ASKS_PROGRESS);
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      intercept(prototype, 'start', (source: AudioScheduledSourceNode) => {
        if (!this.states.has(source.context)) return;
        if (!this.isLive) this.unheard.set(source, this.host.clock.now);
        if (asksProgress && this.host.faults.here()) this.host.cannotRepeat('AudioContext');
      });
    }
    for (const name of AUTOMATIONS) {
      intercept(AudioParam.prototype, `${name}AtTime`, (parameter, [value]) => {
        if (this.isLive || !Number.isFinite(value)) return;
        this.unreached.set(parameter, { at: this.host.clock.now, value: value as number });
      });
    }
    intercept(AudioScheduledSourceNode.prototype, 'stop', (source) => this.stopping.add(source));
  }

  private watchReading(): void {
    const { options, cannotRepeat, faults } = this.host;
    // Libraries read it for themselves. It counts only if the program's own code asks.
    let isWatched = options.program.scripts.some(({ code }) => asksTime(code));
    interceptGetter(BaseAudioContext.prototype, 'currentTime', (context, seconds) => {
      if (isWatched && this.states.has(context) && faults.here()) {
        isWatched = false;
        cannotRepeat('AudioContext.currentTime');
      }
      return seconds;
    });
    for (const name of ANALYSES) {
      intercept(AnalyserNode.prototype, name, () => cannotRepeat('AnalyserNode'));
    }
  }
}
