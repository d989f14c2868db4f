local RING, SACK, IDOL, ANVIL = 1, 2, 3, 4

local function customer(name, gold)
  local player = game.player(name)
  player:lua("me.gold = " .. gold)
  return player
end

test("coins go in and come out, and never more than there are", function()
  local ann = customer("Ann", 100)
  ann:type("deposit 70"):expect("The balance is 70 gold coins")
  for _, line in ipairs { "deposit 31", "deposit 0", "deposit 99999999999999999999" } do
    ann:type(line):expect("You have 30 gold coins to deposit")
  end
  ann:type("deposit -5"):expect("You are not carrying that")
  ann:type("withdraw 71 coins"):expect("The balance is 70 gold coins")
  game.restart()
  ann:type("withdraw all coins"):expect("You withdraw 70 gold coins")
  ann:type("withdraw all coins"):expect("The balance is 0 gold coins")
  expect_equal(ann:lua "me.gold", 100)
end)

test("the very item comes back, to its owner alone", function()
  local ann, bea = customer("Ann", 0), customer("Bea", 0)
  local id = ann:lua(("local ring = me:load_object(%d) ring.name = 'a red ring' return ring.id"):format(RING))
  ann:type("deposit ring"):expect("You deposit a red ring")
  bea:type("withdraw all"):expect("nothing like that")
  game.restart()
  ann:type("balance"):expect("a red ring")
  ann:type("withdraw ring"):expect("You withdraw a red ring")
  expect_equal(ann:lua "me:pick('ring')[1].id", id)
end)

test("there must be a banker, room in the account, no curse, and a free hand", function()
  local ann = customer("Ann", 5)
  ann:go(2):type("deposit 5"):expect("There is no banker here")
  ann:go(1):give(IDOL):type("deposit idol"):expect("You cannot let go")
  ann:give(ANVIL):type("deposit anvil"):give(ANVIL):type("withdraw anvil"):expect("You cannot carry an anvil")
  ann:give(SACK):give(RING, 2):type("put all.ring sack"):type("deposit sack"):expect("no room for a sack")
  expect_equal({ ann:count(RING), ann:count(ANVIL) }, { 2, 1 })
end)

test("nobody can be made to withdraw", function()
  local ann = customer("Ann", 5):type("deposit 5")
  game.lua "mud.force('Ann', 'withdraw 5')"
  ann:expect("Nobody can make you")
  expect_equal(ann:lua "me.gold", 0)
end)

test("a new character inherits nothing from a deleted one, whose account goes in the end", function()
  customer("Ann", 9):give(RING):type("deposit 9"):type("deposit ring"):delete()
  game.player("Ann"):type("balance"):expect("You have 0 gold coins and 0 of 3 items")
  game.wait(60)
  expect_equal(game.lua "#mud.vault_names 'bank/'", 1)
  game.skip(30 * 24 * 60 * 60)
  game.wait(60)
  expect_equal(game.lua "#mud.vault_names 'bank/'", 0)
end)
