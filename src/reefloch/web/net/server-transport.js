// Implements the transport with HTTP and WebSockets, to the server that served the page.

import { UNREACHABLE, unreachable } from "./transport.js";

/** @import { Transport } from "./transport.js" */

/** @type {Transport} */
export const serverTransport = {
  local: false,

  async request(path, body) {
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const response = await fetch(`api/${path}`, body === undefined ? {} : post).catch(unreachable);
    if (response.ok) return response.text().catch(unreachable);
    // An error without a code comes from a proxy, not from the server.
    const problem = await response.json().catch(unreachable);
    throw problem?.code ? problem : UNREACHABLE;
  },

  connect(table, listener) {
    const url = new URL(`api/tables/${table}/socket`, location.href).href.replace(/^http/, "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => listener.opened();
    socket.onmessage = (event) => listener.received(event.data);
    socket.onclose = () => listener.lost();
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text); // it may have begun to close
      },
      close() {
        Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
      },
    };
  },
};
