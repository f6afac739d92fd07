/** In milliseconds: long enough after loading for the page to have fetched whatever it needs first. */
const DELAY = 2000;

/** Has the browser keep the site for offline use. Over plain HTTP it will not, and the site works as before. */
export function registerServiceWorker(): void {
  if (!('serviceWorker' in navigator)) return;
  const register = (): void => {
    setTimeout(() => navigator.serviceWorker.register('/worker.js').catch(() => {}), DELAY);
  };
  if (document.readyState === 'complete') register();
  else addEventListener('load', register, { once: true });
}
