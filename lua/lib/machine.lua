-- State machines for mobs, declared in an area's script; see docs/state-machines.md.
local read = require "machine.reader"
local Run = require "machine.run"

--- Conditions are looked at on these, besides the triggers that a machine names.
local HEARTBEAT = { "spawn", "random", "attacked", "fight", "peace" }

local machines = {}
local runs = {}

--- A mob that is older than the script starts when it is first needed.
local function run_of(mob)
  if runs[mob] then return runs[mob] end
  local machine = machines[mob.vnum] or error(mob.name .. " has no state machine", 3)
  local run = Run.new(machine, mob)
  runs[mob] = run
  run:go(machine.initial)
  return run
end

local function forget(mob)
  if runs[mob] then runs[mob]:stop_timers() end
  runs[mob] = nil
end

local function listen(vnum, trigger, place)
  if trigger == "gone" then error(place .. ": a machine ends with its mob, so use 'death', or mud.on_mob", 0) end
  -- Two functions, so that an action which waits does not hold up the transitions.
  for _, step in ipairs { Run.act, Run.advance } do
    local added, complaint = pcall(mud.on_mob, vnum, trigger, function(mob, ...)
      return step(run_of(mob), trigger, ...)
    end)
    if not added then error(place .. ": " .. complaint, 0) end
  end
end

local function install(vnum, declaration)
  if machines[vnum] and machines[vnum].ending.active then error("mob " .. vnum .. " has a machine already", 0) end
  local machine = read(vnum, declaration)
  for _, trigger in ipairs(HEARTBEAT) do
    machine.triggers[trigger] = machine.triggers[trigger] or "the machine of mob " .. tostring(vnum)
  end
  for trigger, place in pairs(machine.triggers) do
    listen(vnum, trigger, place)
  end
  machine.ending = mud.on_mob(vnum, "gone", forget)
  mud.on_mstat(vnum, "state", function(mob) return runs[mob] and runs[mob].state.name or machine.initial end)
  -- A plug-in that is reloaded declares its machines again.
  for mob, run in pairs(runs) do
    if run.machine == machines[vnum] then forget(mob) end
  end
  machines[vnum] = machine
end

local api = {}

function api.define(vnum, declaration)
  local installed, complaint = pcall(install, vnum, declaration)
  if not installed then error(complaint, 2) end
end

function api.state(mob)
  return run_of(mob).state.name
end

function api.memory(mob)
  return run_of(mob).memory
end

function api.go(mob, name)
  local run = run_of(mob)
  if not run.machine.states[name] then error(("%s has no state '%s'"):format(mob.name, tostring(name)), 2) end
  run:go(name)
end

return api
