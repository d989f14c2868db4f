/** For each reason, the tests that fail for it, each with part of its message or of the line at which it fails. */
export type ExpectedFailures = Record<string, Record<string, string>>;

export const WITH_THE_PATCHES: ExpectedFailures = {
  "006: a constructor's list is stored first to last, and these tests expect Fengari's backward order": {
    'lexparse: Long SETLIST': '[ 5, 4, 3, 2, 1,',
    'lvm: SETLIST': '[ 9, 8, 7,',
    'lvm: Variable SETLIST': '[ 9, 8, 7,',
    'lvm: Long SETLIST': '[ 5, 4, 3, 2, 1,',
  },
  '007: there is no closure cache, so two like closures are not equal, which the manual allows': {
    'closure: testing equality': 'a[3] == a[4]',
  },
  '008: a result beyond 53 bits becomes a float, where these tests expect it to wrap': {
    'locals: old test for limits for special instructions (now just a generic test)':
      '[string ""]:3: assertion',
    'math: comparison between floats and integers (border cases)': '(1 << floatbits) + 1',
    'math: Literal integer Overflows (new behavior in 5.3.3)': 'tonumber("0x1"..string.rep("0", 30))',
    "math: 'tonumber' with strings": '(intbits//4))) == -1',
  },
  '008: a number beyond 53 bits is no operand for a bit operator or for string.pack': {
    'bitwise: out-of-range numbers': '(a << b) | (a >> (32 - b))',
    'bitwise: for this test, use at most 24 bits (mantissa of a single float)': '(a & 0xFFFFFFFF) << b',
    'tpack: minimum behavior for integer formats #3': 'pack("<j", lnum)',
    'tpack: minimum behavior for integer formats #4': 'lnum & (~(-1 << (i * 8)))',
    'tpack: overflow in packing': 'umax >> 1',
  },
  "008: math.mininteger is -math.maxinteger, and not one lower as in two's complement": {
    'bitwise: testing bitwise operations': '== math.mininteger',
    'math: int bits': 'minint == 1 << (intbits - 1)',
    'math: integer arithmetic': '0 - minint == minint',
    'math: testing floor division and conversions': 'minint // -2',
    'math: order between floats and integers': 'minint == 1 << (intbits - 1)',
    'math: testing mod operator': 'minint % maxint',
    'math: testing unsigned comparisons': 'math.abs(minint), minint',
    'math: testing floor & ceil': 'math.tointeger(0.0 - minint)',
    'math: interval too large': 'math.random, minint, 0',
    'sort: testing long move': 'pos1 == x and pos2 == y',
  },
  '008: the suite counts 54 bits with the sign, and wrongly infers that floats cannot hold every integer': {
    'math: testing order (floats can represent all integers)': 'floatbits >= intbits',
    'math: testing overflow errors when converting from float to integer (runtime)':
      'maxint + 1.0 == maxint + 0.0',
  },
  '008: string.pack takes an integer to have 8 bytes, as C Lua does': {
    'lstrlib: string.pack/unpack/packsize': 'expected 16 to be 12',
  },
  "008: string.dump and Fengari's string.format are left at 32 bits, since scripts have neither": {
    'calls: testing binary chunks': 'string.sub(c, 1, #header) == header',
    'strings: %q': 'v == nv',
    'strings: large numbers for format': '"fffffffffffff"',
  },
  '009: as in Lua 5.1, a fraction is dropped from an integer argument, and an unknown escape is no error': {
    'errors: float->integer conversions': "bad argument #1 to 'find' (string expected, got boolean)",
    'literals: Error in escape sequences': '"near .-" .. err',
  },
  '010: the name of a file in a message may be 119 characters long, not 59': {
    "errors: testing size of 'source' info": 'msg:len() <= idsize',
  },
};

/** docs/lua-runtime.md tells scripters of those that they could meet. */
export const IN_THE_SANDBOX: ExpectedFailures = {
  'as in Lua 5.1, "%x" in a replacement is "x"': { 'pm: capture': '"%x"' },
  'integers have 53 bits': {
    'sort: testing long move': 'checkmove(minI, -2, -5',
    'strings: large numbers for format': '"7fffffffffffffff"',
  },
  'a merge sort has no need to complain of the order function': {
    'sort: test checks for invalid order functions': 'check{1,2,3,4}',
  },
  'a string that is too long stops the script, and pcall cannot catch that': {
    'strings: string.byte/string.char': 'a string longer than 2 MiB',
    'strings: repetitions with separator': 'a string longer than 2 MiB',
  },
  'a numeral in a string has at most 60 characters': {
    'strings: longest number that can be formatted': 'tonumber(s) == -(10^i)',
  },
  '%a ignores a precision': { "strings: 'format %a %A'": '"%+.2A"' },
  '%10s pads a string with a zero byte in it, which C cannot': {
    'strings: embedded zeros error': '"contains zeros"',
  },
  'a bad format is refused in other words': { 'strings: errors in format': 'check("%100.3d", "too long")' },
};
