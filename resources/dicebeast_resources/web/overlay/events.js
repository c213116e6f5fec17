// A browser allows only six connections to one server, so its overlay pages share one and pass each frame on.

const RETRY_MS = 1000;

// Calls `show` with each frame, and with null while Dicebeast is away.
export function follow(show) {
  const name = new URL("events", location).href;
  const others = new BroadcastChannel(name);
  let leading = false;
  let latest = null;

  function pass(frame) {
    latest = frame;
    others.postMessage({ frame });
    show(frame);
  }

  function connect() {
    const source = new EventSource("events");
    source.onmessage = (event) => pass(JSON.parse(event.data));
    // A browser gives up by itself after a refusal, so the retrying is ours.
    source.onerror = () => {
      source.close();
      pass(null);
      setTimeout(connect, RETRY_MS);
    };
  }

  others.onmessage = ({ data }) => {
    if ("frame" in data) show(data.frame);
    else if (leading) others.postMessage({ frame: latest });
  };
  others.postMessage({});
  // The lock passes to another page when this one closes.
  navigator.locks.request(name, () => {
    leading = true;
    connect();
    return new Promise(() => {});
  });
}
