return require "task.object-action"("drop", function()
  return { { type = "drop $object" } }
end)
