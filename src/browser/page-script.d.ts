/** A page's or a thread's code, bundled into one string by scripts/page-script.js. */
declare module "*?script" {
  const text: string;
  export default text;
}
