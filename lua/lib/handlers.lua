-- For modules that add to a hook with table.insert(handlers.looking, f). Those of "saving" get the open state
-- file, and what they write there is run at the next login.

local function listen(hook, list)
  mud.on(hook, function (...)
    for _, handler in ipairs(list) do handler(...) end
  end)
end

-- The original task system adds to "act", which is no hook here.
handlers = setmetatable({ saving = {}, act = {} }, {
  __index = function (self, hook)
    local list = {}
    listen(hook, list)
    self[hook] = list
    return list
  end,
})

mud.on("reconnected", function () dofile(get_file_name()) end)

mud.on("saving", function ()
  if #handlers.saving == 0 then return end
  local file = assert(io.open(get_file_name(), "w"))
  for _, handler in ipairs(handlers.saving) do handler(file) end
  file:close()
end)

return handlers
