import { expect, onTestFinished, test, vi } from 'vitest';
import { SCRIPT_AREA } from '../support/scripts.ts';
import { startServer } from '../support/server.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';

const HEAP_MIB = 256;

/** Storerooms from 100 up, enough to spread things over. */
const ROOMS = Object.fromEntries(Array.from({ length: 250 }, (_, index) => [100 + index, { name: 'Store' }]));

/** Gives a state the command `NAME CODE`. */
const runner = (name: string) => `mud.command("${name}", function(text)
  send("ended: ", select(2, pcall(assert(load(mud.unescape(text))))))
end)`;

const RELOADS = { character: 'luareload', mud: 'luareload mud', area: 'luareload test.yaml' };
type State = keyof typeof RELOADS;

const forever = (body: string) => `for i = 1, math.huge do ${body} end`;
/** Waits for the next pulse after each batch, so that the limits of one call are not met first. */
const inBatches = (size: number, body: string) =>
  forever(`${body} if i % ${size} == 0 then mud.sleep(0) end`);
const nested = (depth: number, table: string) => `local t = 20 for _ = 1, ${depth} do t = ${table} end`;
const TIMERS = inBatches(1500, 'mud.after(999, print)');
const INVOKE = 'mud.obj_to_room(100 + i % 250, 20)';
const HOARD = '_G[i] = ("x"):rep(1000000)';
/** A long word is charged for far more time than it takes, so the job's budget is soon spent. */
const COSTLY = forever('mud.did_you_mean(("x"):rep(10000), { "a" }) for _ = 1, 10000 do end');

/** One for each limit in docs/lua-runtime.md and docs/script-limits.md that ends a call. */
const STOPS: [State, code: string, reason: string][] = [
  ['character', 'while true do end', 'too much work in one call'],
  [
    'character',
    `mud.background(function() ${COSTLY} end) mud.sleep(999)`,
    'too much work for a background job',
  ],
  [
    'character',
    'mud.on("a.b", function() mud.emit "a.b" end) mud.emit "a.b"',
    'hooks set each other off more than 24 deep',
  ],
  ['character', inBatches(5, HOARD), 'more than 16 MiB of memory in use'],
  ['character', `local s = "x" ${forever('s = s .. s')}`, 'a string longer than 2 MiB'],
  [
    'character',
    'io.open(get_file_name(), "w"):write(("x"):rep(1100000))',
    'the state file would be larger than 1 MiB',
  ],
  [
    'character',
    'function looking() mud.interpret "look" end looking()',
    'hooks set each other off more than 16 commands deep',
  ],
  ['character', TIMERS, 'more than 200 timers'],
  ['mud', TIMERS, 'more than 5000 timers'],
  ['area', TIMERS, 'more than 5000 timers'],
  ['character', inBatches(900, 'mud.on("a." .. i, print)'), 'more than 10000 listeners'],
  ['area', inBatches(5000, 'mud.on_room(100 + i % 250, "look", print)'), 'more than 20000 triggers'],
  ['character', forever(INVOKE), 'more than 250 mobs and objects invoked in one call'],
  ['mud', forever(INVOKE), 'more than 2000 mobs and objects invoked in one call'],
  ['area', forever(INVOKE), 'more than 2000 mobs and objects invoked in one call'],
  ['mud', forever('mud.obj_to_room(2, 20)'), 'more than 1000 mobs and objects in one place'],
  ['character', inBatches(250, INVOKE), 'more than 5000 invoked'],
  ['area', inBatches(2000, INVOKE), 'more than 20000 invoked'],
  ['character', forever('send(("x"):rep(70))'), 'more than 256 KiB of output in one call'],
];

/** And one for each that is an ordinary error. */
const ERRORS: [code: string, message: string][] = [
  ['local function f() return 1 + f() end f()', 'stack overflow'],
  ['local function f() assert(pcall(f)) end f()', 'stack overflow'],
  ['return ("1"):rep(61) + 1', 'attempt to perform arithmetic on a string'],
  ['("x"):match(("(x?)"):rep(33))', 'too many captures'],
  ['dofile "../lua/huge.lua"', 'cannot open ../lua/huge.lua'],
  [forever('mud.command("c" .. i, print)'), 'at most 500 commands'],
  [forever('mud.saved("t" .. i)'), 'at most 200 saved tables'],
  ['mud.saved(("x"):rep(61))', 'a name fit for a Lua variable'],
  ['mud.store_set(("k"):rep(201), 1)', 'at most 200 characters'],
  ['mud.store_set("k", ("x"):rep(66000))', 'at most 64 KiB'],
  [`local s = ("x"):rep(65000) ${inBatches(10, 'mud.store_set("k" .. i, s)')}`, 'the store is full'],
  [
    'local t = { ("x"):rep(9000):byte(1, -1) } mud.signal(me, "a.b", { t, t, t, t, t, t })',
    'more than 50000 entries',
  ],
  [`${nested(101, '{ t }')} mud.signal(me, "a.b", t)`, 'nested too deeply'],
  ['mud.after(366 * 24 * 3600, print)', 'out of range 0 to 31536000'],
  ['mud.damage(me, 1000001)', 'out of range 0 to 1000000'],
  ['mud.add_affect(me, { name = "a", ticks = 1000001 })', '1000000'],
  [forever('mud.add_affect(me, { name = "a" .. i, ticks = 1 })'), 'already has 100 effects'],
  [`${nested(5, '{ bag = 21, t }')} mud.obj_to_room(2, t)`, 'too many bags within bags'],
];

async function cappedServer(files = {}) {
  vi.stubEnv('NODE_OPTIONS', `--max-old-space-size=${HEAP_MIB}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const server = await startServer({
    area: { ...SCRIPT_AREA, rooms: { ...SCRIPT_AREA.rooms, ...ROOMS }, script: runner('in_area') },
    files: { 'lua/startup.lua': runner('in_character'), 'lua/startup_mud.lua': runner('in_mud'), ...files },
    settings: { 'limits.commands_per_second': 500, pulse_ms: 10 },
  });
  const [admin, witness] = [await server.administrator(), await server.login('Witness')];
  const pid = server.gamePid;

  /** Runs code in a fresh state, and returns the line that tells how it ended. */
  async function run(state: State, code: string) {
    await admin.command(RELOADS[state], /Re(loaded|started) the/);
    const text = await admin.command(
      `in_${state} ${code}`,
      /(ended:|script stopped:|stopped unexpectedly\.) .*\n/,
    );
    return text.trimEnd().split('\n').at(-1);
  }

  async function expectUnharmed() {
    await witness.command('in_character return 6 * 7', 'ended: 42');
    expect(await witness.command('save', /Saved\.|stopped unexpectedly/)).toContain('Saved.');
    expect(witness.text).not.toContain('gone wrong');
    expect(server.gamePid).toBe(pid);
    expect(server.logs.filter(({ level, script }) => level > 30 && !script)).toEqual([]);
  }
  return { admin, run, expectUnharmed };
}

test('a limit that stops a script gives its reason, and cannot be caught', async () => {
  const { run, expectUnharmed } = await cappedServer();
  for (const [state, code, reason] of STOPS)
    expect.soft(await run(state, code), code).toContain(`script stopped: ${reason}`);
  await expectUnharmed();
});

test('the most that the MUD-wide scripts may invoke fits in the heap, and so does saving it', async () => {
  const { run, expectUnharmed } = await cappedServer();
  expect(await run('mud', inBatches(2000, INVOKE))).toContain('script stopped: more than 200000 invoked');
  await expectUnharmed();
});

test('a limit that is an ordinary error gives its reason to pcall', async () => {
  const { run, expectUnharmed } = await cappedServer({ 'lua/huge.lua': ' '.repeat(16 * 2 ** 20 + 1) });
  for (const [code, message] of ERRORS)
    expect.soft(await run('character', code), code).toMatch(new RegExp(`ended: .*${message}`));
  await expectUnharmed();
});

test('limits hold on saves, on repeated faults and on what a client sends', async () => {
  const { admin, run, expectUnharmed } = await cappedServer();
  const after = async (code: string, line: string, notice: string) => {
    await run('character', code);
    await admin.command(line, notice);
  };
  await after('function saving() while true do end end', 'save', 'script stopped: too much work');
  await after(
    `function saving() ${forever(HOARD)} end`,
    'save',
    'script stopped: more than 96 MiB of memory',
  );
  await after('mud.saved("big").s = ("x"):rep(1100000)', 'save', 'at most 1024 KiB in all');
  await after(
    'function speech() while true do end end',
    'say 1\r\nsay 2\r\nsay 3',
    "'speech' keeps hitting a limit, and is switched off",
  );
  await after('mud.every(0, error)', 'look', 'keeps failing, and is switched off');

  await run(
    'character',
    'function received_gmcp(_, t) local n = 0 while t do n, t = n + 1, t[1] end send("depth ", n) end',
  );
  admin.send(telnet.do(OPTION.gmcp) + telnet.sub(OPTION.gmcp, `A.B ${'['.repeat(30)}${']'.repeat(30)}`));
  await admin.expect('depth 20\n');
  await expectUnharmed();
});
