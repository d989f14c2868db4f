-- Small global helpers that scripts written for SMAUG expect.

function trim(text)
  local first = text:find("%S")
  return first and text:match("^.*%S", first) or ""
end

-- Halves go away from zero.
function round(number)
  return number >= 0 and math.floor(number + 0.5) or math.ceil(number - 0.5)
end

function capitalize(text)
  return text:sub(1, 1):upper() .. text:sub(2)
end

local UNITS = { { "week", 604800 }, { "day", 86400 }, { "hour", 3600 }, { "minute", 60 }, { "second", 1 } }

-- The largest unit that fits, and how many of it there are.
local function in_units(seconds)
  for _, unit in ipairs(UNITS) do
    local name, length = unit[1], unit[2]
    if math.abs(seconds) >= length or length == 1 then return round(seconds / length), name end
  end
end

-- 150 is "3 m".
function convert_time(seconds)
  local count, unit = in_units(seconds)
  return count .. " " .. unit:sub(1, 1)
end

-- 150 is "3 minutes".
function convert_time_long(seconds)
  local count, unit = in_units(seconds)
  return count .. " " .. unit .. (count == 1 and "" or "s")
end

local WIDTH = 79

function hyphens()
  send(string.rep("-", WIDTH))
end

function heading(title, colour)
  local dashes = math.max(2, WIDTH - #mud.strip_colour(title) - 2)
  send(colour or "&Y", string.rep("-", dashes // 2), " ", title, " ", string.rep("-", dashes - dashes // 2))
end

local CODES = {
  n = mud.char_name,
  c = function () return mud.class():lower() end,
  r = function () return mud.race():lower() end,
}

-- Fills in $n, $c and $r with the character's name, class and race, $1 to $9 with the arguments, and $$ with $.
function fix_description(text, ...)
  local arguments = { ... }
  return (text:gsub("%$(.)", function (code)
    if code == "$" then return code end
    if CODES[code] then return CODES[code]() end
    local argument = arguments[tonumber(code)]
    return argument ~= nil and tostring(argument)
  end))
end
