-- Each hint is given once in a character's life.
local saved = require "task.saved"

return function(name, text)
  saved.hints = saved.hints or {}
  if saved.hints[name] then return end
  saved.hints[name] = true
  local linked = text:gsub("'(%l[%l ]*)'", function(command)
    return "'" .. mud.link(command, command) .. "'"
  end)
  send("&GHint: ", linked, "&D")
end
