/* Asking the host. */

import { recall, remember } from "./memory.js";

/** In milliseconds. */
const LONGEST_WAIT = 8000;

/* It stays in the link, so that a bookmark or the home screen leads back to the seat. */
export const key = (/[0-9a-f]{32}$/.exec(location.hash) || [recall("key")])[0];

/**
 * A name under which to keep something for this seat alone.
 * @param {string} name
 */
export function own(name) {
  return `${name}-${String(key).slice(0, 8)}`;
}

/** @param {boolean} isGood */
export function keepKey(isGood) {
  if (isGood || recall("key") === key) remember("key", isGood ? key : null);
}

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {unknown} [body]
 */
export function request(path, headers, body) {
  return fetch(`api/${path}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * The answer's members, and its `status`, which is 0 if none came.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<Record<string, any> & {status: number}>}
 */
export function ask(path, body) {
  const silence = { status: 0 };
  const answer = request(path, {}, body).then(async (response) => ({
    ...(await response.json()),
    status: response.status,
  }));

  return Promise.race([answer.catch(() => silence), pause(LONGEST_WAIT).then(() => silence)]);
}
