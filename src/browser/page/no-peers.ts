/**
 * Keeps WebRTC from going round the proxy, in each frame of a page that may reach only its own
 * server. Chromium's flag for this does not apply to hidden pages.
 */
import { define } from "./patch.ts";

/** A connection that may use only relays, and knows none, sends nothing. */
const stranded = (configuration?: RTCConfiguration): RTCConfiguration => ({
  ...configuration,
  iceServers: [],
  iceTransportPolicy: "relay",
});

const { prototype } = RTCPeerConnection;
const { setConfiguration } = prototype;
const Connection = new Proxy(RTCPeerConnection, {
  construct: (Real, [configuration], target) =>
    Reflect.construct(Real, [stranded(configuration)], target),
});
prototype.setConfiguration = function (configuration) {
  setConfiguration.call(this, stranded(configuration));
};
define(prototype, "constructor", Connection);
define(window, "RTCPeerConnection", Connection);
define(window, "webkitRTCPeerConnection", Connection);
