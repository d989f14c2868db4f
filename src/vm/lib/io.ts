import { constants } from 'node:os';
import { type Bytes, decodeText, fromBuffer } from '../bytes.ts';
import { withoutByteOrderMark } from '../compiler.ts';
import { type Native, Tag, type Thread, type TValue } from '../fengari-types.ts';
import { lauxlib, llimits, lobject } from '../fengari.ts';
import { HandleType } from '../handles.ts';
import { describeSize } from '../options.ts';
import { NO_SUCH_FILE, ownStateFile, readFile } from '../loader.ts';
import { booleanValue, isNumber, nativeClosure, NIL, numberValue, stringValue } from '../raw.ts';
import * as stack from '../stack.ts';
import { LogStream, type OpenFile, ScriptReader, ScriptWriter } from './open-file.ts';

const { errno } = constants;
const WORK_PER_LOG_MESSAGE = 1000;
const WORK_PER_PIECE = 40;
const WORK_PER_READ = 20;
const WORK_PER_FILE = 500;

export function writeToLog(L: Thread, pieces: Bytes[], stream: LogStream['name']): void {
  const { meter, options } = L.l_G.owner;
  const length = pieces.reduce((total, piece) => total + piece.length, 0);
  meter.chargeOutput(length);
  llimits.luai_charge(L, WORK_PER_LOG_MESSAGE + length);
  options.log(decodeText(pieces.join('')).replace(/\r?\n$/, ''), stream);
}

function checkFile(L: Thread): OpenFile {
  const file = FILES.unwrap(stack.argument(L, 1).value) ?? stack.wrongType(L, 1, 'file');
  return file.open ? file : stack.raise(L, 'attempt to use a closed file');
}

function fileValue(file: OpenFile): TValue {
  return new lobject.TValue(Tag.handle, FILES.wrap(file));
}

function write(L: Thread, file: OpenFile, firstIndex: number): number {
  const pieces: Bytes[] = [];
  for (let index = firstIndex; index <= stack.argumentCount(L); index++)
    pieces.push(stack.checkBytes(L, index));
  if (file instanceof ScriptReader) return stack.pushRefusal(L, 'the file is open for reading');
  if (file instanceof LogStream) writeToLog(L, pieces, file.name);
  else pieces.forEach((piece) => append(L, file, piece));
  return stack.push(L, fileValue(file));
}

function append(L: Thread, file: ScriptWriter, piece: Bytes): void {
  const { meter } = L.l_G;
  const limit = meter.limits.stateFileBytes;
  if (file.content.length + piece.length > limit) {
    // A stop, since a script that caught an error could go on to save half a file.
    file.abandon();
    meter.halt(L, 'memory', `the state file would be larger than ${describeSize(limit)}`);
  }
  llimits.luai_charge(L, WORK_PER_PIECE + (piece.length >> 5));
  file.content += piece;
}

function readOne(L: Thread, file: ScriptReader, format: TValue): TValue {
  const text = (bytes: Bytes) => {
    llimits.luai_chargestring(L, bytes.length);
    return stringValue(bytes, L);
  };
  llimits.luai_charge(L, WORK_PER_READ);
  if (isNumber(format)) return file.atEnd ? NIL : text(file.take(Math.trunc(format.value) || 0));
  const letter = format.type === Tag.string ? /^\*?([alLn])/.exec(format.value.hash)?.[1] : undefined;
  if (letter === 'a') return text(file.take(Infinity));
  if (letter === 'n') {
    const number = file.number();
    return number === undefined ? NIL : numberValue(number);
  }
  if (!letter && format.type !== Tag.nil) stack.badArgument(L, 2, 'invalid format');
  return file.atEnd ? NIL : text(file.line(letter === 'L'));
}

function checkReader(L: Thread): ScriptReader {
  const file = checkFile(L);
  return file instanceof ScriptReader ? file : stack.raise(L, 'the file is not open for reading');
}

function pushLines(L: Thread, file: ScriptReader): number {
  const format = stack.isAbsent(L, 2) ? NIL : stringValue(stack.checkBytes(L, 2));
  const next: Native = (thread) => stack.push(thread, readOne(thread, file, format));
  return stack.push(L, nativeClosure(L, next, [fileValue(file), format]));
}

const close: Native = (L) => {
  const file = checkFile(L);
  if (file instanceof LogStream) return stack.pushRefusal(L, 'cannot close standard file');
  if (file instanceof ScriptWriter) llimits.luai_charge(L, WORK_PER_FILE + (file.content.length >> 3));
  file.close();
  return stack.push(L, booleanValue(true));
};

const unchanged: Native = (L) => stack.push(L, fileValue(checkFile(L)));

const METHODS = new Map<string, Native>(
  Object.entries({
    close,
    flush: unchanged,
    setvbuf: unchanged,
    lines: (L) => pushLines(L, checkReader(L)),
    write: (L) => write(L, checkFile(L), 2),

    read(L) {
      const file = checkReader(L);
      const count = Math.max(1, stack.argumentCount(L) - 1);
      return stack.pushAll(
        L,
        Array.from({ length: count }, (_, offset) => readOne(L, file, stack.argument(L, offset + 2))),
      );
    },

    seek(L) {
      const file = checkReader(L);
      const whence = stack.optionalBytes(L, 2, 'cur');
      const origin = [0, file.offset, file.content.length][['set', 'cur', 'end'].indexOf(whence)];
      const offset = (origin ?? stack.badArgument(L, 2, 'invalid option')) + lauxlib.luaL_optinteger(L, 3, 0);
      if (offset < 0) return stack.pushRefusal(L, 'Invalid argument');
      file.offset = offset;
      return stack.pushNumber(L, offset);
    },
  } satisfies Record<string, Native>),
);

const FILES: HandleType<OpenFile> = new HandleType<OpenFile>('file', {
  natives: METHODS,
  bytesHeld: (file) => (file instanceof LogStream ? 0 : file.content.length),
});

/** The file, or why it cannot be opened. */
function openFile(L: Thread, path: string, mode: string): ScriptReader | ScriptWriter | string {
  const stateFile = ownStateFile(L, path);
  if (mode.startsWith('r')) {
    const file = readFile(L, path);
    if (typeof file === 'string') return file;
    llimits.luai_charge(L, file.content.length >> 2);
    L.l_G.headroom -= file.content.length;
    const isExact = stateFile !== undefined || mode.includes('b');
    return new ScriptReader(
      isExact ? fromBuffer(file.content) : withoutByteOrderMark(file.content).replaceAll('\r\n', '\n'),
    );
  }
  if (!stateFile) return 'scripts may write only their own state file';
  const before = mode.startsWith('a') ? stateFile.read() : undefined;
  llimits.luai_charge(
    L,
    WORK_PER_FILE + (((before?.length ?? 0) + (L.l_G.owner.writer?.content.length ?? 0)) >> 3),
  );
  return new ScriptWriter(L.l_G.owner, stateFile, before ? fromBuffer(before) : '');
}

export function ioLibrary(): Record<string, TValue | Native> {
  const stdout = new LogStream('stdout');
  return {
    stdout: fileValue(stdout),
    stderr: fileValue(new LogStream('stderr')),
    close,
    flush: (L) => stack.push(L, fileValue(stdout)),
    write: (L) => write(L, stdout, 1),

    open(L) {
      const path = stack.checkName(L, 1);
      const mode = stack.optionalBytes(L, 2, 'r');
      if (!/^(r|[wa]\+?)[bt]?$/.test(mode)) stack.badArgument(L, 2, 'invalid mode');
      const file = openFile(L, path, mode);
      if (typeof file !== 'string') return stack.push(L, fileValue(file));
      const number = file === NO_SUCH_FILE ? errno.ENOENT : errno.EACCES;
      return stack.pushRefusal(L, `${path}: ${file}`) + stack.pushNumber(L, number);
    },

    lines(L) {
      const path = stack.checkName(L, 1);
      const file = openFile(L, path, 'r');
      return file instanceof ScriptReader ? pushLines(L, file) : stack.raise(L, `${path}: ${file}`);
    },

    type(L) {
      const file = FILES.unwrap(stack.argument(L, 1).value);
      return file ? stack.pushBytes(L, file.open ? 'file' : 'closed file') : stack.push(L, NIL);
    },
  };
}
