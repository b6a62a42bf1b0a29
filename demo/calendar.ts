/** Sets a frame's calendar to a local date (`2031-01-31`), so that a daily game in it deals as it will on that day. */
export function setCalendar(frame: Window & typeof globalThis, date: string): void {
  const noon = new Date(`${date}T12:00`).getTime();
  frame.Date = new Proxy(Date, {
    construct: (RealDate, args: []) => (args.length ? new RealDate(...args) : new RealDate(noon)),
  });
}
