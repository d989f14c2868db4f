declare module 'unix-crypt-td-js' {
  export default function crypt(password: number[], salt: string): string;
}
