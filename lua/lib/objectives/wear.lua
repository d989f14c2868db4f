return require "task.deed"("wear", function()
  return { { type = "remove $object" }, { type = "wear $object" } }
end)
