-- Run these with "moonkeep test". docs/testing-quests.md in the Moonkeep package lists all that a test can do.
local HALL, CISTERN = 10329, 10335
local NAGA, BREAD = 10306, 21021

test("five naga earn a loaf, once", function()
  local nick = game.player("Nick", { room = HALL })
  nick:type("task accept naga"):expect("Task accepted")
  nick:go(CISTERN)
  for _ = 1, 5 do nick:slay(NAGA) end

  nick:go(HALL):type("task finish"):expect("Task complete")
  nick:relog():type("task accept naga"):expect("You have done that task already")
  expect_equal(nick:count(BREAD), 1, "the number of loaves")
end)

test("a real fight counts, and the count survives a restart", function()
  local nick = game.player("Nick", { level = 10, room = HALL })
  nick:type("task accept naga")
  nick:go(CISTERN):type("kill naga"):wait_for("1 of 5")

  game.restart()
  nick:type("task list"):expect("1 of 5")
  nick:go(HALL):type("task finish"):refuse("Task complete")
end)
