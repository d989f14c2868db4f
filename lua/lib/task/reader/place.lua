-- A place in a task file, such as objectives[2].count. It collects what is wrong there, and what is referred to.
local Place = {}
Place.__index = Place

function Place.root()
  return setmetatable({ path = {}, report = { faults = {}, references = {} } }, Place)
end

function Place:at(key)
  local path = { table.unpack(self.path) }
  path[#path + 1] = key
  return setmetatable({ path = path, report = self.report }, Place)
end

--- Returns nothing, so that a reader can end with `return place:fault(...)`.
function Place:fault(message)
  table.insert(self.report.faults, { path = self.path, message = message })
end

--- `kind` is mob, object, room or task. What is `made` by the task itself needs no reset.
function Place:refers(kind, target, made)
  table.insert(self.report.references, { path = self.path, kind = kind, target = target, made = made })
  return target
end

return Place
