local KNIFE, ORE = 1, 2

test("a recipe uses up its materials and its fee, once, for a piece with the maker's name", function()
  local ann = game.player "Ann"
  ann:lua "me.gold = 10"
  ann:type("craft"):expect("iron knife: a lump of ore (2), 3 gold coins, at The Forge")
  ann:give(ORE, 3):go(2):type("craft knife"):expect("For iron knife you need")
  ann:go(1):type("craft KNIFE"):expect("You make a knife"):expect("by Ann")
  ann:type("craft knife"):expect("you need")
  ann:relog():type("look knife"):expect("the mark of Ann")
  expect_equal({ ann:count(KNIFE), ann:count(ORE), ann:lua "me.gold" }, { 1, 1, 7 })
  expect_equal(ann:lua "me:pick('knife')[1]:tag('crafted').maker", "Ann")
end)

test("the numbers of each piece are rolled within the recipe's ranges", function()
  local ann, seen = game.player "Ann", {}
  ann:lua "me.gold = 1000"
  for _ = 1, 20 do
    ann:give(ORE, 2):type "craft iron"
    local damage, dex = ann:lua "local knife = me:pick('knife')[1] knife:destroy() return knife.damage, knife.modifiers.dex"
    seen[damage], seen[dex] = true, true
  end
  expect_equal(seen, { ["2d4+1"] = true, ["2d4+2"] = true, ["2d4+3"] = true, true, true })
end)

test("a piece is not used up to make another of its kind", function()
  local ann = game.player("Ann"):give(KNIFE)
  ann:type("craft honed"):expect("You make"):type("craft honed"):expect("you need")
end)
