// Fetches the drawings that a script names.

const MOST_DIGESTS = 200; // in one address, which servers and proxies limit to 8 kB

// Gives a `loadDrawings` for a BoardPlayer. `files()` is the start of the address.
export function drawingsFrom(files) {
  return async function load(digests) {
    const asked = digests.slice(0, MOST_DIGESTS);
    const drawings = await (await fetch(`${files()}drawings?${asked}`)).json();
    return { ...drawings, ...(digests.length > asked.length && (await load(digests.slice(asked.length)))) };
  };
}
