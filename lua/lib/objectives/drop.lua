return require "task.deed"("drop", function()
  return { { type = "drop $object" } }
end)
