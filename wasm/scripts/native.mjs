export const fuzz = async (/** @type {string=} */ _) => {};
export const lintCpp = async () => {};
export const testNatively = async () => {};
