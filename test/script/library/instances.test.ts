import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { makePet } from '../../../src/rules/groups/pets.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { RESTARTS, writeArea } from '../../support/belongings.ts';
import { withBuilder } from '../../support/builders.ts';
import { TestGame } from '../../support/game.ts';
import { BAT, CRYPT, DOG, GATE, HALL, STAIR, TOMB, WIGHT, withCrypt } from '../../support/instances.ts';
import { logged, lua } from '../../support/scripts.ts';

const scripted = (script: string) => withCrypt({ files: { 'areas/crypt.lua': script } });
const mobsIn = ({ characters }) => characters.filter(({ vnum }) => vnum).length;

describe('scripts in an instance', () => {
  test("mean the copy's rooms and mobs by their vnums", async () => {
    const { game, ann, open } = await scripted(`
      mud.on_room(${STAIR}, "speech", function(self, actor)
        mud.minvoke(${BAT}, ${HALL})
        mud.set_exit_state(${STAIR}, "north", "")
        mud.purgemob(${WIGHT}, true)
        self:echo(("%s bat, %s wight"):format(mud.mobinworld(${BAT}), mud.mobinworld(${WIGHT})))
        actor:go_to(${TOMB})
      end)
      mud.on_mob(${WIGHT}, "gone", function() mud.minvoke(${BAT}, ${STAIR}) end)`);
    const copy = open('a', 'Ann');
    expect(ann.type('say go')).toMatch(/[12] bat, false wight/);
    expect(ann.player.room).toBe(copy.rooms.get(TOMB));
    expect([STAIR, HALL, TOMB].map((vnum) => mobsIn(copy.rooms.get(vnum)))).toEqual([1, 1, 0]);
    expect([STAIR, HALL, TOMB].map((vnum) => mobsIn(game.room(vnum)))).toEqual([0, 0, 1]);
    expect(game.room(STAIR).exit('north').state).toBe('closed');
  });

  test("find the way to the copy's own mobs, as whereis does", async () => {
    const { game, zeus, open } = await withCrypt();
    const copy = open('a', 'Zeus');
    const way = `(select(2, mud.find_path(mud.find_mob(${BAT}))))`;
    game.spawn(BAT, game.room(HALL));
    game.spawn(BAT, copy.rooms.get(TOMB));
    expect(lua(zeus, way)).toBe('2n');
    zeus.type('up');
    expect(lua(zeus, way)).toBe('d n');
  });

  test('hear of its resets and of the hour', async () => {
    const { game, zeus, ann, open } = await scripted(`
      mud.on_room(${STAIR}, "reset", function(self) self:set_tag("resets", (self:tag "resets" or 0) + 1) end)
      mud.on_room(${STAIR}, "time", function(self) self:echo "Dong." end)`);
    open('a', 'Ann');
    lua(zeus, 'a:reset()');
    expect(lua(zeus, `a:room(${STAIR}):tag "resets", a:room(${STAIR}).shared:tag "resets"`)).toBe('2  1');
    game.pass(PULSES.tick);
    expect(ann.read().match(/Dong/g)).toHaveLength(1);
  });

  test('end with it, and never go on in the shared rooms', async () => {
    const { game, zeus, ann, open } = await scripted(`
      mud.on_room(${STAIR}, "speech", function()
        mud.every(1, function() mud.store_set("beats", (mud.store_get "beats" or 0) + 1) end)
        mud.sleep(5)
        mud.minvoke(${BAT}, ${HALL})
      end)`);
    open('a', 'Ann');
    ann.type('say go');
    game.pass(2 * PULSES.second);
    lua(zeus, 'a:close()');
    game.pass(10 * PULSES.second);
    expect(lua(zeus, 'mud.store_get("beats", "crypt.yaml")')).toBe('2');
    expect([mobsIn(game.room(HALL)), logged(game)]).toEqual([0, expect.not.stringContaining('crypt.lua')]);
  });

  test('keep the timers of an object that was carried out', async () => {
    const { game, zeus, ann, open } = await scripted(
      'mud.on_object(101, "get", function(self, actor) mud.every(1, function() actor:echo "Tick." end) end)',
    );
    open('a', 'Ann');
    ann.type('get lever');
    lua(zeus, 'a:close()');
    game.pass(2 * PULSES.second);
    expect(ann.read().match(/Tick/g)).toHaveLength(2);
  });

  test('may close it as it is furnished, or at a death', async () => {
    const { game, zeus, ann, open } = await withCrypt({
      crypt: { resets: [{ mob: BAT, room: STAIR, count: 3 }] },
      files: {
        'areas/crypt.lua': `local function close(self) if self.instance then self.instance:close() end end
          mud.on_room(${STAIR}, "death", close)
          mud.on_mob(${BAT}, "spawn", function(self) if self.instance and self.instance.id == 1 then close(self) end end)`,
      },
    });
    expect(lua(zeus, 'mud.instance("crypt.yaml").exists')).toBe('false');
    expect(game.world.mobPrototypes.get(BAT).alive.size).toBe(3);
    open('a', 'Ann');
    const sword = game.make(1, ann.player);
    zeus.type('at ann slay ann');
    expect([sword.holder.holder, zeus.player.room]).toEqual([game.room(GATE), game.room(1)]);
    expect(logged(game)).not.toContain('crypt.lua');
  });

  test('may open a passage into it, which goes when it closes', async () => {
    const { game, zeus, ann, open } = await withCrypt();
    const copy = open('a');
    lua(zeus, `mud.get_room(${GATE}):open_passage("east", a:room(${TOMB}))`);
    ann.type('east');
    expect(ann.player.room).toBe(copy.rooms.get(TOMB));
    lua(zeus, 'a:close()');
    expect(game.room(GATE).exit('east')).toBeUndefined();
  });

  test('a hook chooses the copy for a player, and pets come along', async () => {
    const startup = `mud.on("entering_area", function(who, file)
      if file == "crypt.yaml" then return who.name == "Ann" and mud.instance(file) end
    end)`;
    const { game, ann, bea } = await withCrypt({ files: { 'lua/startup_mud.lua': startup } });
    const dog = game.spawn(DOG, game.room(GATE));
    makePet(dog, ann.player);
    for (const each of [ann, bea]) each.type('down');
    const stair = game.world.instances.get(1).rooms.get(STAIR);
    expect([ann.player.room, dog.room, bea.player.room]).toEqual([stair, stair, game.room(GATE)]);
  });

  test('a wrong call says what is wrong, and moves nothing', async () => {
    const { zeus, open } = await withCrypt();
    open('a');
    const stray = `tomb = a:room(${TOMB}) sword = me:load_object(1) a:close() a:close()`;
    const complaints = {
      'mud.instance "crpyt.yaml"': /no area 'crpyt.yaml'.*crypt\.yaml/,
      'mud.instance("crypt", { empty = 3 })': /no field 'empty'/,
      'a:room(1)': /crypt.yaml has no room 1/,
      'a.room(100)': /with a colon/,
      [`${stray} a:room(100)`]: /has closed/,
      'me:go_to(tomb)': /copy of room 102 is no longer in the game/,
      'sword:move_to(tomb)': /copy of room 102 is no longer in the game/,
      'mud.minvoke(100, tomb)': /copy of room 102 is no longer in the game/,
    };
    for (const [code, complaint] of Object.entries(complaints)) expect(lua(zeus, code)).toMatch(complaint);
    expect(lua(zeus, 'me.room, sword.carrier == me, a.exists, tomb.exists')).toBe('1  true  false  false');
  });

  test("a builder has power over the copies of her own area, and no other's", async () => {
    const { zeus, bea } = await withBuilder();
    lua(zeus, 'mud.instance "test.yaml"');
    for (const code of [
      'mud.instance "test.yaml"',
      'mud.instances()[1]:close()',
      'mud.instances()[1]:set_tag("a", 1)',
    ])
      expect(lua(bea, code)).toContain('outside your own areas');
    expect(bea.type('instances close 1')).toContain('not assigned to you');
    lua(bea, 'me:go_to(mud.instance("plot.yaml"):room(101))');
    expect(bea.type('instances')).toMatch(/1 +test.yaml +empty.*\n2 +plot.yaml +Bea/);
  });
});

describe("a room's name, description and tags", () => {
  const ALTER = `tomb = mud.get_room(${TOMB}) tomb.name = "Den" tomb.description = "Warm." tomb:set_tag("keys", { Ann = true })`;
  const READ = `mud.get_room(${TOMB}).name, mud.get_room(${TOMB}).description, (mud.get_room(${TOMB}):tag "keys" or {}).Ann`;

  test.each(RESTARTS)('outlast %s, and can be put back', async (_, restart) => {
    const { game, zeus, open } = await withCrypt();
    lua(zeus, ALTER);
    open('a');
    lua(zeus, `a:room(${TOMB}).name = "Copy"`);
    const next = await restart(game);
    const again = await next.login('Zeus');
    expect(again.type(`goto ${TOMB}`)).toMatch(/Den\n.*\nWarm\./);
    expect(lua(again, READ)).toBe('Den  Warm.  true');
    lua(again, 'here = me:here() here.name, here.description = nil, nil here:set_tag("keys", nil)');
    expect((await restart(next)).room(TOMB)).toMatchObject({
      data: { name: 'Tomb' },
      alterations: undefined,
    });
  });

  test("stay out of the area's file and its copies, and through an edit", async () => {
    const { game, zeus, open } = await withCrypt();
    lua(zeus, ALTER);
    for (const line of [`goto ${TOMB}`, 'redit name Ossuary', 'savearea']) zeus.type(line);
    expect(readFileSync(join(game.folder, 'areas/crypt.yaml'), 'utf8')).toMatch(
      /^(?![^]*(Den|Warm))[^]*Ossuary/,
    );
    expect(open('a').rooms.get(TOMB)).toMatchObject({ data: { name: 'Ossuary' }, tags: [] });
    expect(zeus.type('rstat')).toMatch(/Den[^]*set by script +name, description/);
    expect(lua(zeus, 'tomb.name = "a\\nb"')).toContain('one line');
  });

  test('wait for an area that fails to load, and go with a room that is deleted', async () => {
    const { game, zeus } = await withCrypt();
    lua(zeus, ALTER);
    await game.stop();
    writeArea(game, 'rooms: [', 'crypt.yaml');
    const next = new TestGame(game.folder, {}, { despiteErrors: true });
    const again = await next.login('Zeus');
    const load = (area) => (writeArea(next, area, 'crypt.yaml'), again.type('loadarea crypt.yaml'));
    load(CRYPT);
    expect(lua(again, READ)).toBe('Den  Warm.  true');
    load({ name: 'Crypt', rooms: { [STAIR]: { name: 'Stair' } } });
    load(CRYPT);
    expect(lua(again, READ)).toBe('Tomb  Cold.  nil');
  });
});
