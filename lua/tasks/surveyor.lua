-- A draft is offered only to staff. Remove that line to give it to everyone.
return {
  name = "Out of the lock-up",
  description = "You fought her and won? Then the yard is the only thing between me and a hot dinner.",
  draft = true,
  giver = 10502,
  receiver = 10401,
  requires = "toll:fought",
  objectives = { { id = "walk", escort = 10502, to = 10403 } },
  thanks = "He owes me for a month's lodging, so I am very glad to see him.",
  reward = { exp = 900, gold = 60 },
}
