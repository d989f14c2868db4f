-- Passes news to Discord webhooks. The engine's queue sends it, and waits as long as a 429 reply asks.
myinfo = {
  name = "Discord",
  author = "Moonkeep",
  description = "Chosen channels, levels and staff alerts, to a webhook. Off until its endpoint is set.",
  version = "1.0",
}

local settings = mud.plugin_settings()
local LONGEST_MESSAGE = 2000 -- Discord's limit, in characters. Bytes are counted here, which are never fewer.
local LONGEST_LINE = 900 -- Escaping can double it.
local SUPPRESS_EMBEDS = 4
local GATHER_SECONDS = 2

-- By endpoint: the lines that have yet to be posted. Saved, so a crash loses none.
local gathered = mud.saved "discord_gathered"

-- Markup as one line that Discord shows exactly. A backslash makes any punctuation after it plain.
local function as_text(markup)
  local text = mud.strip_colour(markup):gsub("%c+", " ")
  if #text > LONGEST_LINE then text = text:sub(1, LONGEST_LINE):gsub("[\194-\244][\128-\191]*$", "") .. "..." end
  return (text:gsub("[\\*_~`|<>#@:%[%]()-]", "\\%0"))
end

local function post(endpoint)
  local lines, queue = gathered[endpoint], mud.endpoint(endpoint)
  gathered[endpoint] = nil
  -- Staff have been told why a queue is full. Old chat is not worth failing over.
  if not lines or not queue or queue.is_full then return end
  mud.post(endpoint, { content = lines, allowed_mentions = { parse = {} }, flags = SUPPRESS_EMBEDS })
end

-- Lines that come close together go as one message, so that a busy channel stays within the rate limit.
local function relay(endpoint, heading, markup)
  if not mud.endpoint(endpoint) then return end
  local line = ("**%s** %s"):format(as_text(heading), as_text(markup))
  if gathered[endpoint] and #gathered[endpoint] + 1 + #line > LONGEST_MESSAGE then post(endpoint) end
  if gathered[endpoint] then
    gathered[endpoint] = gathered[endpoint] .. "\n" .. line
  else
    gathered[endpoint] = line
    mud.after(GATHER_SECONDS, function() post(endpoint) end)
  end
end

local function listen(endpoint, channels)
  local chosen = {}
  for _, channel in ipairs(channels) do chosen[channel:lower()] = true end
  mud.on("said_on_channel", function(channel, name, text)
    if chosen[channel] then relay(endpoint, channel, name .. ": " .. text) end
  end)
end

for endpoint in pairs(gathered) do post(endpoint) end

-- With no address, it listens to nothing and so costs nothing.
if mud.endpoint(settings.endpoint) then
  listen(settings.endpoint, settings.channels)
  mud.on("player_advanced", function(name, level)
    if settings.every_level > 0 and level % settings.every_level == 0 and not mud.player(name).is_immortal then
      relay(settings.endpoint, "level", ("%s has reached level %d."):format(name, level))
    end
  end)
end

if mud.endpoint(settings.staff_endpoint) then
  listen(settings.staff_endpoint, settings.staff_channels)
  mud.on("staff_alert", function(kind, text)
    for _, wanted in ipairs(settings.alerts) do
      if wanted == kind then return relay(settings.staff_endpoint, kind, text) end
    end
  end)
end

-- Players should know who else can read what they say.
mud.command("discord", function()
  if not mud.endpoint(settings.endpoint) or #settings.channels == 0 then return send "No channel is passed on to Discord." end
  send("These channels are passed on to Discord: ", table.concat(settings.channels, ", "), ".")
end, { help = "See which channels can be read on Discord.", category = "communication", position = "sleeping" })
