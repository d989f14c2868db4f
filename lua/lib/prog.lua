-- What translated mud programs need besides the methods of characters, objects and rooms.
-- Every function here accepts nil for someone who is missing.

local prog = {}

local function is_character(thing) return tostring(thing):find("^mud_character") ~= nil end
local function is_room(thing) return tostring(thing):find("^mud_room") ~= nil end
local function present(thing) return thing and (not is_character(thing) or thing.exists) end

local function filter(list, test)
  local kept = {}
  for _, element in ipairs(list) do
    if test(element) then kept[#kept + 1] = element end
  end
  return kept
end

---------------------------------------------------------------- Names, as in $n, $N, $e, $m and $s

function prog.keywords(thing)
  return is_room(thing) and thing.name or thing.keywords
end

-- The first keyword, which a command can find it by.
function prog.name(thing)
  return present(thing) and prog.keywords(thing):match("%S+") or "someone"
end

function prog.full_name(thing)
  if not present(thing) then return "someone" end
  local title = is_character(thing) and thing.title or ""
  return title == "" and thing.name or thing.name .. " " .. title
end

local function pronoun(by_sex)
  return function(thing)
    return by_sex[present(thing) and is_character(thing) and thing.sex or "neutral"]
  end
end

prog.he = pronoun { male = "he", female = "she", neutral = "it" }
prog.him = pronoun { male = "him", female = "her", neutral = "it" }
prog.his = pronoun { male = "his", female = "her", neutral = "its" }

function prog.article(thing)
  return prog.name(thing):find("^[AEIOUaeiou]") and "an" or "a"
end

-- As in 0.$n.
function prog.player(who)
  if present(who) and is_character(who) and not who.npc then return who end
end

---------------------------------------------------------------- If-checks

function prog.same(text, other)
  return (text or ""):lower() == other:lower()
end

function prog.contains(text, part)
  return (text or ""):lower():find(part:lower(), 1, true) ~= nil
end

function prog.called(thing, name)
  return prog.contains(" " .. prog.keywords(thing), " " .. name)
end

-- As the clans plug-in keeps it in the store.
local function clan_of(who)
  local id = prog.player(who) and mud.store_get("clans.member." .. who.name)
  return id and mud.store_get("clans.clan." .. id), id
end

-- The name of someone's clan, unless it is not of the `kind`, or they have not the `rank`, that is wanted.
function prog.clan(who, wanted)
  local clan, id = clan_of(who)
  local kind, rank = wanted and wanted.kind, wanted and wanted.rank
  if not clan or kind and kind ~= clan.kind then return nil end
  if rank and rank ~= (mud.store_get("clans.roster." .. id) or {})[who.name] then return nil end
  return clan.name
end

-- The name of the clan in which someone has one of the three highest ranks.
function prog.clan_led(who)
  return prog.clan(who, { rank = "leader" })
    or prog.clan(who, { rank = "deputy" })
    or prog.clan(who, { rank = "officer" })
end

function prog.clan_type(who)
  local clan = clan_of(who)
  return clan and clan.smaug_type or 0
end

function prog.sex(who)
  return ({ neutral = 0, male = 1, female = 2 })[who.sex]
end

local POSITIONS = {
  smaug = { sleeping = 4, resting = 6, sitting = 8, fighting = 9, standing = 12 },
  merc = { sleeping = 4, resting = 5, sitting = 5, fighting = 6, standing = 7 },
  rom = { sleeping = 4, resting = 5, sitting = 6, fighting = 7, standing = 8 },
}

function prog.position(who, dialect)
  return POSITIONS[dialect][who.position]
end

function prog.health(who)
  return math.floor(100 * who.hit / who.max_hit)
end

local function everyone(self)
  local people = self:people()
  if is_character(self) and self.exists then people[#people + 1] = self end
  return people
end

function prog.mobs_here(self, vnum)
  return #filter(everyone(self), function(who) return who.npc and (not vnum or who.vnum == vnum) end)
end

-- Scripts that 0.1.0 translated call this.
function prog.players_here(self)
  return #filter(everyone(self), prog.player)
end

function prog.mortal(who)
  return prog.player(who) ~= nil and not who.immortal
end

local KINDS = {
  everyone = function() return true end,
  all = function(who) return who.npc or not who.immortal end,
  mortals = prog.mortal,
  players = prog.player,
  mobs = function(who) return who.npc end,
  clones = function(who, self) return who.npc and who.vnum == self.vnum end,
}

-- ROM counts the others here whom the mob can see.
function prog.seen(self, kind)
  return #filter(self:people(), function(who)
    return KINDS[kind or "everyone"](who, self) and (not is_character(self) or self:can_see(who))
  end)
end

-- SMAUG counts the unseen too. It takes one off for the program's own mob, even in a room where that is not.
function prog.headcount(self, kind, room)
  local count = 0
  local function take() count = #filter(self:people(), KINDS[kind]) end
  if not room or room == self.room then
    take()
    return count
  end
  self:at(room, take)
  return kind == "mortals" and count or count - 1
end

-- How many of its kind stand before it in the room.
function prog.order(self)
  local before = 0
  for _, who in ipairs(self:here():people()) do
    if who == self then return before end
    if KINDS.clones(who, self) then before = before + 1 end
  end
  return 0
end

function prog.attackers(who)
  return #filter(who:people(), function(other) return other.opponent == who end)
end

local function group_of(who)
  return filter(everyone(who), function(other) return (other.leader or other) == (who.leader or who) end)
end

function prog.companions(who)
  return #filter(group_of(who), function(other) return other ~= who and who:can_see(other) end)
end

function prog.exists(self, name)
  local found = false
  self:at(name, function() found = true end)
  return found
end

function prog.load_carried(who)
  local total = 0
  for _, item in ipairs(who:items()) do total = total + item.weight end
  return total
end

function prog.objects_in_world(vnum)
  return (mud.object_info(vnum) or { count = 0 }).count
end

function prog.times_killed(vnum)
  return (mud.mob_info(vnum) or { killed = 0 }).killed
end

local function fits(item, wanted)
  if type(wanted) == "number" then return item.vnum == wanted end
  if type(wanted) == "string" then return prog.called(item, wanted) end
  if wanted.slot then return item.slot ~= nil and item.slot:find(wanted.slot, 1, true) == 1 end
  return item.type == wanted.type
end

-- Counts objects of a vnum, a name, a { type = } or a { slot = }.
-- `where` is "room", "wear", "inv", "carry" for those two, "bags" for those and their contents, or "here".
function prog.count(self, where, wanted)
  if where == "here" then return prog.count(self, "room", wanted) + prog.count(self, "carry", wanted) end
  local holder = where == "room" and self:here() or is_character(self) and self
  return #filter(holder and holder:items(where == "bags") or {}, function(item)
    if where == "wear" and not item.slot or where == "inv" and item.slot then return false end
    return fits(item, wanted)
  end)
end

---------------------------------------------------------------- SMAUG's commands

function prog.set(who, property, value)
  if who then who[property] = value end
end

local function is_mob(thing) return present(thing) and is_character(thing) and thing.npc end

local function toggle(thing, flags)
  for _, flag in ipairs(flags) do
    thing:set_flag(flag, not thing:is(flag))
  end
end

function prog.toggle(mob, ...)
  if is_mob(mob) then toggle(mob, { ... }) end
end

-- `what` is an object, or the name of one that is carried or on the floor.
local function find_item(self, what)
  if type(what) ~= "string" then return what and not is_character(what) and not is_room(what) and what end
  for _, holder in ipairs { self, self:here() } do
    for _, item in ipairs(holder:items()) do
      if prog.called(item, what) then return item end
    end
  end
end

function prog.toggle_item(self, what, ...)
  local item = find_item(self, what)
  if item then toggle(item, { ... }) end
end

-- Onlookers are not told what the mob does.
function prog.silently(self, action)
  if not is_mob(self) or self:is("secretive") then return action() end
  self:set_flag("secretive", true)
  local ok, failure = pcall(action)
  self:set_flag("secretive", false)
  if not ok then error(failure, 0) end
end

function prog.tag(who, ...)
  if who then who:set_tag(...) end
end

function prog.earn(self, gold)
  if is_character(self) then self.gold = self.gold + gold end
end

function prog.spend(self, gold)
  prog.earn(self, -gold)
end

function prog.open_passage(self, from, to, direction)
  self:at(from, function() self:open_passage(direction, to) end)
end

function prog.close_passage(self, from, direction)
  self:at(from, function() self:close_passage(direction) end)
end

function prog.fill_in(self, direction)
  if self:door(direction) == "open" then self:set_door(direction, "closed") end
end

local SCATTER_TRIES = 100

function prog.scatter(self, who, lowest, highest)
  for _ = 1, SCATTER_TRIES do
    local vnum = math.random(lowest, math.max(lowest, highest))
    if vnum > 0 and mud.room_name(vnum) then return self:transfer(self:find(who), vnum) end
  end
end

function prog.dream(self, who, text)
  self:at(who, function()
    local sleeper = self:find(who)
    if sleeper and sleeper.position == "sleeping" then mud.msg_char(sleeper, text) end
  end)
end

---------------------------------------------------------------- ROM's commands

function prog.load_and_wear(self, vnum, level)
  local item = self:load_object(vnum, level)
  if item then self:run("wear " .. prog.name(item)) end
end

function prog.assist(self, who)
  local friend = self:find(who)
  if friend then self:attack(friend.opponent) end
end

local function group_here(self, who)
  local member = self:find(who)
  return member and group_of(member) or {}
end

function prog.gtransfer(self, who, place)
  for _, member in ipairs(group_here(self, who)) do
    self:transfer(member, place)
  end
end

function prog.gforce(self, who, order)
  for _, member in ipairs(group_here(self, who)) do
    self:force(member, order)
  end
end

function prog.vforce(self, vnum, order)
  for _, mob in ipairs(filter(self:people(), function(who) return who.vnum == vnum end)) do
    self:force(mob, order)
  end
end

function prog.wound(self, who, least, most, can_kill)
  for _, victim in ipairs(who == "all" and self:people() or { self:find(who) }) do
    local amount = math.random(least, math.max(least, most))
    self:damage(victim, can_kill and amount or math.min(amount, victim.hit - 1))
  end
end

function prog.strip(self, who, wanted)
  local victim = self:find(who)
  for _, item in ipairs(victim and not victim.immortal and victim:items() or {}) do
    if wanted == "all" or item.vnum == wanted then victim:junk(item) end
  end
end

-- The programs that others call by number. As in ROM, calls nest only so deep.
local routines, depth, DEEPEST_CALLS = {}, 0, 5

function prog.routine(number, action)
  routines[number] = action
end

function prog.call(self, number, who)
  if depth >= DEEPEST_CALLS or not routines[number] then return end
  depth = depth + 1
  local ok, failure = pcall(routines[number], self, self:find(who))
  depth = depth - 1
  if not ok then error(failure, 0) end
end

-- What each mob, object or room has in mind: its `target`, and the `timer` of its delay.
local minds, watched, delayed = {}, {}, {}

local function mind_of(self)
  if is_character(self) and self.npc and not watched[self.vnum] then
    watched[self.vnum] = mud.on_mob(self.vnum, "gone", function(mob) minds[mob] = nil end)
  end
  minds[self] = minds[self] or {}
  return minds[self]
end

function prog.remember(self, who)
  mind_of(self).target = self:find(who)
end

-- As in $q. Until it is told to remember someone, a mob remembers the first who sets off such a program.
function prog.target(self, actor)
  local mind = mind_of(self)
  if not present(mind.target) then mind.target = actor end
  return mind.target
end

function prog.on_delay(vnum, action)
  delayed[vnum] = action
end

local SECONDS_PER_TURN = 4

-- Without `turns`, it only calls off the delay that is running.
function prog.delay(self, turns)
  local mind = mind_of(self)
  if mind.timer then mind.timer:cancel() end
  mind.timer = turns and mud.after(math.max(turns, 0) * SECONDS_PER_TURN, function()
    if present(self) and delayed[self.vnum] then delayed[self.vnum](self) end
  end)
end

function prog.is_delayed(self)
  local timer = minds[self] and minds[self].timer
  return timer and timer.active
end

return prog
