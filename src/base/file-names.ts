/** Windows takes these for devices, in any folder and with any extension. */
export const isDeviceName = (name: string) => /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);
