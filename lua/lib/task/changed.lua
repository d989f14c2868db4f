-- Areas' tasks have been released, changed or withdrawn. Whoever is on one goes on as they would after a login.
local saved = require "task.saved"

return function(ids)
  local offers, runs = package.loaded["task.offers"], package.loaded["task.runs"]
  for _, id in ipairs(ids) do
    if offers then offers.forget(id) end
    if runs then runs.set_aside(id) end
  end
  if mud.catalogue("tasks", "renamed", 1) then dofile("../lua/task/renames.lua")(saved) end

  local is_on_one, is_automatic
  for _, id in ipairs(ids) do
    is_on_one = is_on_one or saved.current[id]
    is_automatic = is_automatic or (mud.catalogue("tasks", "terms " .. id, 1) or {}).automatic
  end
  if is_on_one then require("task.runs").resume() end
  if is_automatic then require "task.automatic"() end
end
