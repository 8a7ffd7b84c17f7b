/** web/scripts/bundle.mjs turns these into their text. */
declare module '*.txt' {
  const text: string;
  export default text;
}
declare module '*.shadow.css' {
  const text: string;
  export default text;
}
declare module '*.py' {
  const text: string;
  export default text;
}
declare module '*.java' {
  const text: string;
  export default text;
}
declare module '*.c' {
  const text: string;
  export default text;
}
declare module '*.h' {
  const text: string;
  export default text;
}
