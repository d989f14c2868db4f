-- The Regulator, which is a state machine; see docs/state-machines.md.
local machine = require "machine"

local REGULATOR, POLISHER, SMOKED_LENS = 10620, 10611, 10603
local HEALING_PER_TURN, BATTERING_NEEDED = 12, 60

local function wears_lens(player)
  for _, item in ipairs(player:items()) do
    if item.vnum == SMOKED_LENS and item.slot then return true end
  end
  return false
end

local function dazzle(self)
  self:echo("&WThe Regulator swings a lens round, and stolen moonlight floods the dome.")
  for _, person in ipairs(self:people()) do
    if person.exists and not person.npc and not person.immortal then
      if wears_lens(person) then
        self:echo_at(person, "Through the smoked lens, it is merely pretty.")
      else
        self:echo_at(person, "&RYou are dazzled! Something smoked to look through would help.")
        mud.add_affect(person, { name = "dazzled", ticks = 1, modifiers = { hitroll = -5 } })
        self:damage(person, 10)
      end
    end
  end
end

local function count_round(self)
  local memory = machine.memory(self)
  memory.rounds = (memory.rounds or 0) + 1
  if memory.rounds % 4 == 2 then dazzle(self) end
end

local function call_polisher(self, enemy)
  self:echo("The Regulator rings a small bell. A polisher drops from the rafters to deal with the mess.")
  local polisher = self:load_mob(POLISHER)
  polisher.hit = polisher.max_hit // 3
  machine.memory(self).polisher = polisher
  polisher:attack(enemy)
end

local function dismiss_polisher(self)
  local polisher = machine.memory(self).polisher
  if not (polisher and polisher.exists) then return end
  polisher:emote("decides that this is as clean as it will get, and climbs back into the rafters.")
  polisher:purge(polisher)
end

local function wind(self)
  local memory = machine.memory(self)
  memory.battering = memory.battering + memory.wound_to - self.hit
  if memory.battering < BATTERING_NEEDED then
    self:echo("&YClick. Click. The key turns, and the Regulator's dents ease themselves out.")
    self.hit = self.hit + HEALING_PER_TURN
  end
  memory.turns, memory.wound_to = memory.turns + 1, self.hit
end

local function is_battered(self)
  return machine.memory(self).battering >= BATTERING_NEEDED
end

local function reset(self)
  self:echo("The Regulator hammers out its dents, oils itself, and goes back to the heavens.")
  dismiss_polisher(self)
  self.hit = self.max_hit
  local memory = machine.memory(self)
  memory.rounds, memory.polisher, memory.turns = nil, nil, nil
end

local function announcing(text)
  return function(self) self:echo(text) end
end

local LEFT_ALONE = { to = "waiting", when = "self.opponent == nil" }

machine.define(REGULATOR, {
  initial = "regulating",
  on = {
    death = function(self)
      self:echo("&WThe Regulator ticks once more, thinks better of it, and stops. The planets coast to rest.")
      dismiss_polisher(self)
    end,
  },
  states = {
    regulating = {
      on = {
        greet = function(self) self:say("You are not on the diagram.") end,
      },
      transitions = {
        { to = "correcting", when = "self.opponent ~= nil",
          action = function(self) self:say("An error. It will be corrected.") end },
      },
    },

    correcting = {
      on = { fight = count_round },
      transitions = {
        LEFT_ALONE,
        { to = "correcting", on = "fight", when = "self.hit < self.max_hit * 0.7 and memory.polisher == nil",
          action = call_polisher },
        { to = "winding", on = "fight", when = "self.hit < self.max_hit * 0.4 and memory.turns == nil" },
      },
    },

    winding = {
      enter = function(self)
        self:echo("&YThe Regulator reaches behind its back for a great key. Hit it hard, before it is wound!")
        local memory = machine.memory(self)
        memory.turns, memory.battering, memory.wound_to = 0, 0, self.hit
      end,
      on = { fight = wind },
      transitions = {
        LEFT_ALONE,
        { to = "correcting", on = "fight", when = is_battered,
          action = announcing "&GThe key is jarred from its grip, and clatters away under Saturn." },
        { to = "correcting", on = "fight", when = "memory.turns >= 4",
          action = announcing "Fully wound, the Regulator puts its key away and returns to the matter of you." },
      },
    },

    waiting = {
      transitions = {
        { to = "correcting", when = "self.opponent ~= nil" },
        { to = "regulating", after = 60, action = reset },
      },
    },
  },
})
