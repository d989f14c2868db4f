-- How tasks are put into words.
local words = {}

local FACTS = { n = mud.char_name, c = mud.class, r = mud.race }

local function command_link(command)
  return mud.link(command, command:lower())
end

--- Lets a browser click "type GET CAP" and "say 'lights out'". A builder may have written it, so only what shows is run.
function words.clickable(text)
  text = text:gsub("%f[%a]([Tt]ype )(%u[%u%d ]*[%u%d])%f[%W]", function(lead, command)
    return lead .. command_link(command)
  end)
  return (text:gsub("%f[%a]([Ss][Aa][Yy] '([%w ]+)')", function(whole, phrase)
    return mud.link(whole, "say " .. phrase)
  end))
end

--- A command of the `task` verb that means one task, whatever its id looks like.
function words.order(verb, id)
  return "task " .. verb .. (id:find("^%a[%w_/-]*$") and " " .. id or ' "' .. id .. '"')
end

--- Fills in $n, $c, $r and $$.
function words.expand(text)
  return words.clickable((text:gsub("%$([ncr$])", function(letter)
    return letter == "$" and "$" or FACTS[letter]()
  end)))
end

function words.capital(text)
  return text:sub(1, 1):upper() .. text:sub(2)
end

local function namer(noun, name_of)
  return function(vnums)
    local names = {}
    for index, vnum in ipairs(type(vnums) == "table" and vnums or { vnums }) do
      names[index] = name_of(vnum) or noun .. " " .. vnum
    end
    return table.concat(names, " or ")
  end
end

--- Each takes a vnum, or a list of which any will do.
words.mob = namer("mob", mud.mob_name)
words.object = namer("object", mud.object_name)
words.room = namer("room", mud.room_name)

function words.within(rooms)
  return rooms and " in " .. words.room(rooms) or ""
end

function words.counted(number, noun)
  return number .. " " .. noun .. (number == 1 and "" or "s")
end

function words.duration(seconds)
  local minutes = math.max(1, math.ceil(seconds / 60))
  if minutes < 120 then return words.counted(minutes, "minute") end
  if minutes < 2 * 24 * 60 then return words.counted(math.floor(minutes / 60), "hour") end
  return words.counted(math.floor(minutes / (24 * 60)), "day")
end

function words.speak(mob, text)
  send("&C", words.capital(words.mob(mob)), " says '", words.expand(text), "&C'&D")
end

--- How well an entry with an `id` and a `name` fits what was typed, given in lower case: from 3 down to 0, not at all.
function words.fit(wanted, entry)
  local id, name = entry.id:lower(), entry.name
  if id == wanted then return 3 end
  name = (name:find("&", 1, true) and mud.escape(mud.strip_colour(name)) or name):lower()
  if name == wanted then return 2 end
  return (id:find(wanted, 1, true) or name:find(wanted, 1, true)) and 1 or 0
end

--- All the entries that fit best.
function words.match(text, entries)
  local wanted, best, found = text:lower(), 1, {}
  for _, entry in ipairs(entries) do
    local fit = words.fit(wanted, entry)
    if fit > best then best, found = fit, {} end
    if fit == best then found[#found + 1] = entry end
  end
  return found
end

return words
