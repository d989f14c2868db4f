-- Checks the declaration of a state machine, and compiles its conditions.
local FIELDS = {
  machine = { initial = "string", states = "table", transitions = "table", on = "table" },
  state = { enter = "function", exit = "function", on = "table", transitions = "table" },
  transition = { to = "string", on = "string", when = "string or function", after = "number", action = "function" },
}

local function fail(place, complaint)
  error(place .. ": " .. complaint, 0)
end

local function hint(word, known)
  local names = {}
  for name in pairs(known) do
    names[#names + 1] = name
  end
  return mud.did_you_mean(tostring(word), names)
end

local function check_fields(value, fields, place)
  if type(value) ~= "table" then fail(place, "should be a table") end
  for name, field in pairs(value) do
    local wanted = fields[name] or fail(place, ("has no field '%s'.%s"):format(tostring(name), hint(name, fields)))
    if not wanted:find(type(field), 1, true) then fail(place, ("'%s' should be a %s"):format(name, wanted)) end
  end
end

local function check_state_name(name, field, states, place)
  if name == nil then fail(place, ("needs '%s', the name of a state"):format(field)) end
  if not states[name] then fail(place, ("there is no state '%s'.%s"):format(name, hint(name, states))) end
end

--- Gives a function of the mob's memory, the mob, and the arguments of the trigger.
local function read_condition(when, place)
  if type(when) == "function" then return function(_, ...) return when(...) end end
  local source = "local memory, self, actor = ... return (" .. when .. "\n)"
  local chunk, message = load(source, "=" .. when, "t")
  return chunk or fail(place, message)
end

--- `owner` is a state or the whole machine. The triggers that it uses are noted in `triggers`.
local function read_behaviour(owner, states, triggers, place)
  for trigger, action in pairs(owner.on or {}) do
    if type(trigger) ~= "string" or type(action) ~= "function" then
      fail(place, "'on' should be such as { fight = function(self, actor) ... end }")
    end
    triggers[trigger] = place
  end
  local transitions = {}
  for index, given in pairs(owner.transitions or {}) do
    if type(index) ~= "number" then fail(place, "'transitions' should be a list, such as { { to = ... } }") end
    local here = ("%s, transition %d"):format(place, index)
    check_fields(given, FIELDS.transition, here)
    check_state_name(given.to, "to", states, here)
    here = ("%s (to '%s')"):format(here, given.to)
    if not (given.on or given.when or given.after) then fail(here, "needs 'on', 'when' or 'after'") end
    if given.after and given.after <= 0 then fail(here, "'after' should be more than 0 seconds") end
    if given.on then triggers[given.on] = here end
    transitions[#transitions + 1] = {
      name = here, to = given.to, on = given.on, after = given.after, action = given.action,
      condition = given.when and read_condition(given.when, here),
    }
  end
  return transitions
end

return function(vnum, declaration)
  local place = "the machine of mob " .. tostring(vnum)
  check_fields(declaration, FIELDS.machine, place)
  local declared = declaration.states or fail(place, "needs 'states'")
  check_state_name(declaration.initial, "initial", declared, place)

  local machine = { initial = declaration.initial, states = {}, triggers = {}, on = declaration.on or {} }
  local from_anywhere = read_behaviour(declaration, declared, machine.triggers, place)
  for name, given in pairs(declared) do
    if type(name) ~= "string" then fail(place, "each state needs a name, as in { idle = {} }") end
    local here = ("%s, state '%s'"):format(place, name)
    check_fields(given, FIELDS.state, here)
    local transitions = read_behaviour(given, declared, machine.triggers, here)
    for _, transition in ipairs(from_anywhere) do
      if transition.to ~= name then transitions[#transitions + 1] = transition end
    end
    machine.states[name] = {
      name = name, enter = given.enter, exit = given.exit, on = given.on or {}, transitions = transitions,
    }
  end
  return machine
end
