-- What the files in lua/tests/ are written with; see docs/testing-quests.md. "moonkeep test" runs this before each.
local WAIT_FOR_SECONDS = 300

local function unwrap(ok, ...)
  if not ok then error(..., 0) end
  return ...
end

local function ask(action, details)
  return unwrap(harness.ask(action, details))
end

local function show(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, field in pairs(value) do
    fields[#fields + 1] = (type(key) == "string" and key or "[" .. show(key) .. "]") .. " = " .. show(field)
  end
  table.sort(fields)
  return fields[1] and "{ " .. table.concat(fields, ", ") .. " }" or "{}"
end

local function same(one, other)
  if type(one) ~= "table" or type(other) ~= "table" then return one == other end
  for key, field in pairs(one) do
    if not same(field, other[key]) then return false end
  end
  for key in pairs(other) do
    if one[key] == nil then return false end
  end
  return true
end

---Declares a test. Each runs in a fresh world.
---@param name string
---@param body fun()
function test(name, body)
  harness.declare(name, body)
end

---Fails the test unless the two are equal. Tables are compared by what they hold.
---@param what? string Names the value in the failure.
function expect_equal(actual, expected, what)
  if same(actual, expected) then return end
  error(("Expected %s to be %s, but it is %s."):format(what or "the value", show(expected), show(actual)), 0)
end

---@class test.Player
---@field name string
local Player = {}
Player.__index = Player

local function act(player, action, details)
  if getmetatable(player) ~= Player then error("Call a player's methods with a colon: nick:type(...)", 0) end
  details = details or {}
  details.who = player.name
  return ask(action, details)
end

---Types a line, once any lag is over.
---@param line string
function Player:type(line)
  act(self, "type", { line = line })
  return self
end

---All that the player has seen since it last typed, went or logged in, without colour.
---@return string
function Player:output()
  return act(self, "output")
end

---Fails the test unless the output holds this text.
---@param text string
function Player:expect(text)
  if not act(self, "has_seen", { text = text, seconds = 0 }) then error(self.name .. " did not see " .. show(text), 0) end
  return self
end

---Fails the test if the output holds this text.
---@param text string
function Player:refuse(text)
  if act(self, "has_seen", { text = text, seconds = 0 }) then error(self.name .. " saw " .. show(text), 0) end
  return self
end

---Lets time pass until the output holds this text.
---@param text string
---@param seconds? number After this long the test fails. 300 by default.
function Player:wait_for(text, seconds)
  seconds = seconds or WAIT_FOR_SECONDS
  if act(self, "has_seen", { text = text, seconds = seconds }) then return self end
  error(("%s did not see %s within %s seconds"):format(self.name, show(text), seconds), 0)
end

function Player:quit()
  act(self, "quit")
  return self
end

function Player:login()
  act(self, "login")
  return self
end

---Quits and logs in again, so that only what was saved is left.
function Player:relog()
  return Player.quit(self):login()
end

---Deletes the character, after which `game.player` can make another of its name.
function Player:delete()
  act(self, "delete")
end

---Runs an expression or statements in the player's own state, and returns a copy of the results.
---@param code string
---@return any ...
function Player:lua(code)
  return act(self, "lua", { code = code })
end

---How many of an object the player has, worn and bagged ones included.
---@param object integer
---@return integer
function Player:count(object)
  return act(self, "count", { object = object })
end

---Where the player is with a task, and its stage or ending.
---@param id string
---@return "active"|"ready"|"failed"|"finished"|nil status
---@return string? stage
function Player:task(id)
  return act(self, "task", { verb = "state", id = id })
end

---Has the task granted and completed as staff would, with its reward, by its first branch.
---@param id string
function Player:skip_task(id)
  local finished = act(self, "task", { verb = "skip", id = id })
  if not finished then error(self.name .. " could not be taken through " .. show(id), 0) end
  return self
end

---Puts the player in a room.
---@param room integer
function Player:go(room)
  act(self, "go", { room = room })
  return self
end

---Puts new objects in the player's hands.
---@param object integer
---@param count? integer
function Player:give(object, count)
  for _ = 1, count or 1 do
    act(self, "give", { object = object })
  end
  return self
end

---@param coins integer
function Player:give_gold(coins)
  act(self, "give_gold", { coins = coins })
  return self
end

---Kills a mob in the room at a stroke. The kill is the player's.
---@param mob integer
function Player:slay(mob)
  act(self, "slay", { mob = mob })
  return self
end

---The world of the test that is running.
game = {}

---@class test.PlayerOptions
---@field class? string
---@field race? string
---@field sex? "male"|"female"|"neutral"
---@field level? integer
---@field trust? integer Immortals begin at 51.
---@field room? integer

---Makes a character and logs it in.
---@param name string
---@param options? test.PlayerOptions
---@return test.Player
function game.player(name, options)
  if options ~= nil and type(options) ~= "table" then error("A player's options are a table: { level = 5 }", 0) end
  local details = { name = name }
  for key, value in pairs(options or {}) do
    details[key] = value
  end
  return setmetatable({ name = ask("player", details) }, Player)
end

---Runs the game for that long, with its fights, timers and resets.
---@param seconds number
function game.wait(seconds)
  ask("wait", { seconds = seconds })
end

---Moves the calendar that os.time reads, and nothing else.
---@param seconds number
function game.skip(seconds)
  ask("skip", { seconds = seconds })
end

---Shuts the game down and starts it again. Those who were playing log back in.
function game.restart()
  ask("restart")
end

---@param mob integer
---@param room integer
---@param count? integer
function game.spawn(mob, room, count)
  for _ = 1, count or 1 do
    ask("spawn", { mob = mob, room = room })
  end
end

---Puts a new object on the floor.
---@param object integer
---@param room integer
function game.place(object, room)
  ask("place", { object = object, room = room })
end

---Runs an expression or statements in the MUD-wide state, and returns a copy of the results.
---@param code string
---@return any ...
function game.lua(code)
  return ask("mud_lua", { code = code })
end

---The text of each post to an endpoint since this was last asked. In a test, none is ever sent.
---@param endpoint string
---@return string[]
function game.posts(endpoint)
  return ask("posts", { endpoint = endpoint })
end

---Makes a request to /hooks/NAME, as if with the right secret.
---@param name string
---@param body? string JSON.
---@return integer status
---@return string? reply
function game.request(name, body)
  return ask("request", { name = name, body = body or "" })
end
