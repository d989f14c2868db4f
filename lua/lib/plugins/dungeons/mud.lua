-- Gives each group its own copy of an area, and keeps those who have won it from a new copy for a while.
-- All that it remembers is in tags, so a reload loses nothing, and a lockout is saved with the character's loot.
myinfo = {
  name = "Dungeons",
  author = "Moonkeep",
  description = "A private copy of an area for each group, with a lockout.",
  version = "1.0",
}

local settings = mud.plugin_settings()
local dungeons = {} -- by the area's file name

local function leader_of(who)
  return who.leader or who
end

local function seconds_locked(who, dungeon)
  local ends = who:tag(dungeon.lock_tag)
  return ends and math.max(0, ends - os.time()) or 0
end

local function time_left(who, dungeon)
  return require("task.words").duration(seconds_locked(who, dungeon))
end

local function lock_out(who, dungeon)
  if dungeon.lockout == 0 or seconds_locked(who, dungeon) > 0 then return end
  who:set_tag(dungeon.lock_tag, os.time() + dungeon.lockout, dungeon.lockout)
  mud.msg_char(who, ("&YYou can begin %s&Y again in %s.&D"):format(dungeon.name, time_left(who, dungeon)))
end

local function find_run(dungeon, is_wanted)
  for _, run in ipairs(mud.instances(dungeon.file)) do
    if is_wanted(run) then return run end
  end
end

--- The copy that someone was last in, if it is still open.
local function last_run(who, dungeon)
  local key = who:tag(dungeon.run_tag)
  return key and find_run(dungeon, function(run) return run:tag("key") == key end)
end

--- A copy stays with the group of whoever led when it opened. Once they have quit, it is for all who were in it.
local function is_for(run, who)
  local opener = run:tag("opener") and mud.character(run:tag("opener"))
  return not opener or leader_of(opener) == leader_of(who)
end

local function run_under_way(who, dungeon)
  local _, members = mud.group(who, true)
  for _, member in ipairs(members) do
    if member.area == dungeon.file and member.instance then return member.instance end
  end
  for _, member in ipairs(members) do
    local run = last_run(member, dungeon)
    if run and not run:tag("won") and is_for(run, who) then return run end
  end
  -- A leader has one copy at a time, or joining and leaving a group would open any number.
  local leader = leader_of(who).name
  return find_run(dungeon, function(run) return run:tag("opener") == leader and not run:tag("won") end)
end

local function begin_run(who, dungeon)
  local terms = { empty_seconds = settings.empty_minutes * 60, resets = false }
  local opened, run = mud.try(mud.instance, dungeon.file, terms)
  if not opened then return nil, "Too many are in there just now. Try again in a few minutes." end
  -- Ids begin again at each start, so the time makes the key one that no earlier copy had.
  run:set_tag("key", os.time() .. "/" .. run.id)
  run:set_tag("opener", leader_of(who).name)
  return run
end

--- The copy that someone goes into, or else the reason why none.
local function choose_run(who, dungeon)
  local own, ours = last_run(who, dungeon), run_under_way(who, dungeon)
  if seconds_locked(who, dungeon) > 0 then
    if own then return own end
    local wait = time_left(who, dungeon)
    return nil, ("You have had your turn at %s&D. You can begin it again in %s."):format(dungeon.name, wait)
  end
  if ours and ours ~= own and ours:tag("won") then
    return nil, "Your group has finished in there without you. Wait until they come out."
  end
  if ours then return ours end
  -- One who fell before the end can still go back, for their corpse and their share.
  if own and own:tag("won") and not own:tag("counted " .. who.name) then return own end
  return begin_run(who, dungeon)
end

local function use_up_turn(who, dungeon, run)
  if run:tag("counted " .. who.name) then return end
  run:set_tag("counted " .. who.name, true)
  lock_out(who, dungeon)
end

--- A boss that was led out of its copy costs a turn to those who are beside it, if they have been in the dungeon.
local function win(dungeon, boss)
  local run = boss.instance
  if run and run.area == dungeon.file then
    run:set_tag("won", true)
    for _, who in ipairs(run:players()) do
      use_up_turn(who, dungeon, run)
    end
  else
    for _, who in ipairs(boss:people()) do
      if who:tag(dungeon.run_tag) then lock_out(who, dungeon) end
    end
  end
end

mud.on("entering_area", function(who, file)
  local dungeon = dungeons[file]
  if not dungeon then return end
  local run, reason = choose_run(who, dungeon)
  if not run then
    mud.msg_char(who, reason)
    return false
  end
  who:set_tag(dungeon.run_tag, run:tag("key"))
  if run:tag("won") or not dungeon.boss then use_up_turn(who, dungeon, run) end
  return run
end)

-- The original stays empty, so that its boss cannot be summoned out, or reached by a spell, for a second helping.
mud.on("reset_area", function(file)
  if dungeons[file] then return true end
end)

mud.on("player_deleted", function(name)
  for _, run in ipairs(mud.instances()) do
    if run:tag("opener") == name then run:set_tag("opener", nil) end
    if run:tag("counted " .. name) then run:set_tag("counted " .. name, nil) end
  end
end)

local function add_dungeon(file, terms)
  local area = mud.area_info(file)
    or error(("there is no area %s to make a dungeon of. Mend or remove it in moonkeep.yaml"):format(file), 0)
  for name in pairs(terms) do
    if name ~= "boss" and name ~= "lockout_hours" then
      error(("%s has the setting '%s', but a dungeon has only boss and lockout_hours"):format(file, name), 0)
    end
  end
  local dungeon = {
    file = area.filename,
    name = area.name,
    boss = terms.boss,
    lockout = math.max(0, math.ceil((terms.lockout_hours or settings.lockout_hours) * 3600)),
    lock_tag = "dungeons.lockout " .. area.filename,
    run_tag = "dungeons.run " .. area.filename,
  }
  dungeons[dungeon.file] = dungeon
  if dungeon.boss then mud.on_mob(dungeon.boss, "death", function(boss) win(dungeon, boss) end) end
end

-- A mistake in one dungeon's settings is reported, and leaves the others working.
for file, terms in pairs(settings.areas) do
  mud.try(add_dungeon, file, terms)
end

local function standing(who, dungeon)
  local open = last_run(who, dungeon) and "your copy is still open"
  if seconds_locked(who, dungeon) == 0 then return open or "ready" end
  return "you can begin again in " .. time_left(who, dungeon) .. (open and "; " .. open or "")
end

mud.command("dungeons", function()
  local lines = {}
  for _, dungeon in pairs(dungeons) do
    lines[#lines + 1] = ("&W%s&D: %s."):format(dungeon.name, standing(mud.self, dungeon))
  end
  table.sort(lines)
  send(lines[1] and table.concat(lines, "\n") or "This world has no dungeons.")
end, { help = "List the dungeons, and when you can next begin each.", position = "sleeping" })
