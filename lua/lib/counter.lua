-- Small things that scripts which serve customers have in common.
local counter = {}

-- Such as "1 gold coin".
function counter.coins(amount)
  return ("%d gold coin%s"):format(amount, amount == 1 and "" or "s")
end

-- Whether a mob with one of these vnums is in a customer's room, awake and not fighting.
function counter.is_kept(customer, vnums)
  for _, other in ipairs(customer:people()) do
    for _, vnum in ipairs(vnums) do
      if other.vnum == vnum and other.position ~= "sleeping" and not other.opponent then return true end
    end
  end
  return false
end

return counter
