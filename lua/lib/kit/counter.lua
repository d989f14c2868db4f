-- Serving a player across a counter: the words that they type, and the items and coins that go to and from a vault.
local counter = {}

local MOST_LISTED = 100

--- Such as "1 parcel" or "2 parcels".
function counter.counted(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

function counter.coins(amount)
  return counter.counted(amount, "gold coin")
end

--- The amount meant by "50", "50 coins" or "all coins", out of what there is. Nil if the words are not about coins.
function counter.coins_meant(words, available)
  local amount, unit = words:lower():match "^(%w+)%s*(%a*)$"
  local is_unit = unit == "coins" or unit == "coin" or unit == "gold"
  if amount == "all" and is_unit then return available end
  if is_unit or unit == "" then return tonumber(amount:match "^%d+$" or "") end
end

--- Whether a mob with one of these vnums is in a customer's room, awake and not fighting.
function counter.is_kept(customer, vnums)
  for _, other in ipairs(customer:people()) do
    for _, vnum in ipairs(vnums) do
      if other.vnum == vnum and other.position ~= "sleeping" and not other.opponent then return true end
    end
  end
  return false
end

--- `player` is what mud.player gives.
function counter.ignores(player, who)
  for _, name in ipairs(player.ignoring) do
    if name == who.name then return true end
  end
  return false
end

--- A handler for mud.command that lets players' first word choose among `verbs`. Each is called with the player and the
--- rest of the line, and returns what to tell them, if anything. `serve`, if given, stands between, to check or add to that.
function counter.verbs(help_page, verbs, serve)
  return function(line)
    local who, word, text = mud.self, line:match "^(%S*)%s*(.*)$"
    local verb = verbs[word:lower()]
    if who.npc then return send "Only players can do that." end
    if not verb then return send("Type 'help ", help_page, "' to see what you can do.") end
    local answer
    if serve then answer = serve(verb, who, text, word:lower()) else answer = verb(who, text) end
    if answer then send(answer) end
  end
end

--- Shows what a vault holds, or only what answers to a word.
function counter.list(who, vault, word)
  local items = who:pick((word or "") == "" and "all" or "all." .. word, vault:items())
  for index = 1, math.min(#items, MOST_LISTED) do
    local inside = #items[index]:items(true)
    send("  ", items[index].name, "&D", inside > 0 and (" (holding %d)"):format(inside) or "")
  end
  if #items > MOST_LISTED then send("And ", #items - MOST_LISTED, " more. Add a word to see only some.") end
end

--- Moves the coins or items that a player's words mean into a vault, which is to hold `most` items at most.
function counter.deposit(who, vault, words, most)
  if words == "" then return send "Deposit what? Name an item, or a number of coins." end
  local amount = counter.coins_meant(words, who.gold)
  if amount then
    if amount < 1 or amount > who.gold then return send("You have ", counter.coins(who.gold), " to deposit.") end
    who:move_gold(amount, vault)
    return send("You deposit ", counter.coins(amount), ". The balance is ", counter.coins(vault.gold), ".")
  end

  local items = who:pick(words)
  if #items == 0 then return send "You are not carrying that." end
  for _, item in ipairs(items) do
    if item.carrier == who then -- A hook may have taken it since the last one moved.
      if item:is "nodrop" then
        send("You cannot let go of ", item.name, "&D.")
      elseif vault.size + 1 + #item:items(true) > (most or vault.capacity) or not item:fits(vault) then
        send("There is no room for ", item.name, "&D.")
      else
        item:move_to(vault)
        send("You deposit ", item.name, "&D.")
      end
    end
  end
end

function counter.withdraw(who, vault, words)
  if words == "" then return send "Withdraw what? Name an item, or a number of coins." end
  local amount = counter.coins_meant(words, vault.gold)
  if amount then
    if amount < 1 or amount > vault.gold then return send("The balance is ", counter.coins(vault.gold), ".") end
    vault:move_gold(amount, who)
    return send("You withdraw ", counter.coins(amount), ". The balance is ", counter.coins(vault.gold), ".")
  end

  local items = who:pick(words, vault:items())
  if #items == 0 then return send "There is nothing like that to withdraw." end
  for _, item in ipairs(items) do
    if not item:fits(who) then return send("You cannot carry ", item.name, "&D.") end
    send("You withdraw ", item.name, "&D.")
    item:move_to(who)
  end
end

--- Gives a player a vault's coins, and those of its items that they can carry. `tell` gets the name of each.
function counter.hand_over(who, vault, tell)
  if vault.gold > 0 then tell(counter.coins(vault.gold)) end
  vault:move_gold(vault.gold, who)
  for _, item in ipairs(vault:items()) do
    if item:fits(who) then
      tell(item.name .. "&D")
      item:move_to(who)
    end
  end
end

--- All that a vault holds, as in "a ring, a sack, 40 gold coins".
function counter.contents(vault)
  local names = {}
  for _, item in ipairs(vault:items()) do names[#names + 1] = item.name .. "&D" end
  if vault.gold > 0 then names[#names + 1] = counter.coins(vault.gold) end
  return table.concat(names, ", ")
end

return counter
