return {
  name = "Finding your feet",
  description = "New here, $n? Everyone was. Do as I say for five minutes, and you will pass for a local.",
  giver = 10300,
  receiver = 10338,
  max_level = 5,
  stages = {
    { id = "yourself", text = "First, take stock. Type each of these words, and press Enter.", objectives = {
      { id = "look", command = "look", text = "type LOOK, to see where you are" },
      { id = "score", command = "score", text = "type SCORE, to see who you are" },
      { id = "equipment", command = "equipment", text = "type EQUIPMENT, to see what you wear" },
    } },
    { id = "walk", text = "You move by typing a direction from the Exits line, or just its first letter.", objectives = {
      { id = "courtyard", visit = 10301, text = "type NORTH, to reach the courtyard" },
    } },
    { id = "dress", text = "Things on the ground are yours for the taking.", objectives = {
      { id = "get", get = 10303, text = "type GET CAP" },
      { id = "wear", wear = 10303, text = "type WEAR CAP" },
    } },
    { id = "speak", text = "Anything that you SAY is heard by everyone in the room.", objectives = {
      { id = "hello", say = "hello", text = "type SAY HELLO" },
    } },
    { id = "report", text = "Now go NORTH to the Warden, and type TASK FINISH. If you are ever lost, type WHEREIS." },
  },
  thanks = "So the porter has not frightened you off. Type TASK LIST, and see what I have for you.",
  reward = { exp = 60, gold = 20 },
}
