-- What is kept of a character's tasks. Later versions must read all of it, so add fields, and change none.
--   current[id]   { accepted, deadline, stage, failed, completing, objectives = { [id] = { done, count, ... } } }
--   finished[id]  { times, at, ending }
--   barred[id]    the time until which an abandoned task cannot be taken again
--   owed          a list of { exp }, { gold } and { item } that have been earned and not yet paid
--   hints[name]   true once that hint has been given
local saved = mud.saved("tasks", { version = 1, current = {}, finished = {} })

-- Done here, so that nothing ever reads a record under a former id.
if mud.catalogue("tasks", "renamed", 1) then dofile("../lua/task/renames.lua")(saved) end

return saved
