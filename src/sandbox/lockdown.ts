/** Ways to the network, or to a thread without guards, that the content policy does not close. */
const REMOVED = ['RTCPeerConnection', 'webkitRTCPeerConnection', 'Worker', 'SharedWorker'];

export function lockDown(): void {
  for (const name of REMOVED) Reflect.deleteProperty(window, name);
  // A program that could wrap these would be handed the page's port.
  Object.freeze(MessagePort.prototype);
  Object.freeze(MessageEvent.prototype);
}
