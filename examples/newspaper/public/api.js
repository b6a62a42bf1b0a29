// A `keepalive` request outlasts the page, but fails if the bodies of all that are under way exceed 64 KiB.
const MOST_KEEPALIVE_BYTES = 40_000;

const OUT_OF_REACH = 'We cannot reach the paper just now.';

/** Asks the paper's server, as the reader with this `code` if there is one. A refusal rejects with its `status`. */
export async function ask(method, path, { code, body, signal = AbortSignal.timeout(20_000) } = {}) {
  const json = body && JSON.stringify(body);
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      headers: { 'Content-Type': 'application/json', ...(code && { Authorization: `Bearer ${code}` }) },
      body: json,
      keepalive: !!json && new Blob([json]).size <= MOST_KEEPALIVE_BYTES,
      // Every reader has the same addresses, and a stale answer would hide newer progress.
      cache: 'no-store',
      signal,
    });
    answer = await response.json();
  } catch (cause) {
    throw new Error(OUT_OF_REACH, { cause });
  }
  if (response.ok) return answer;
  // A proxy may answer in the paper's place. Its words are not for readers, and its status is no verdict.
  if (!answer?.refusal) throw new Error(OUT_OF_REACH);
  throw Object.assign(new Error(answer.refusal), { status: response.status });
}
