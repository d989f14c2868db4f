local function is_safe(board, row, column)
  for earlier = 1, row - 1 do
    local other = board[earlier]
    if other == column or other - earlier == column - row or other + earlier == column + row then return false end
  end
  return true
end

local function place(board, row, size)
  if row > size then return 1 end
  local ways = 0
  for column = 1, size do
    if is_safe(board, row, column) then
      board[row] = column
      ways = ways + place(board, row + 1, size)
    end
  end
  return ways
end

return place({}, 1, 9)
