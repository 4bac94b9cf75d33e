// Shows the table whose notification was tapped. Both service workers load this with `importScripts`.

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  /**
   * Brings a tab to the front and has it show that address, or opens one if all have been closed.
   * @param {string} address
   */
  const show = async (address) => {
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    // Some browsers give a tab's address as it was loaded, before its fragment named the table.
    const tab =
      tabs.find(({ url }) => url === address) ??
      tabs.find(({ url }) => url.startsWith(worker.registration.scope));
    tab?.postMessage({ show: address });
    await (tab ? tab.focus() : worker.clients.openWindow(address));
  };

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(show(event.notification.data));
  });
}
