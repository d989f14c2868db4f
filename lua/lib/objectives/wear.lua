return require "task.object-action"("wear", function()
  return { { type = "remove $object" }, { type = "wear $object" } }
end)
