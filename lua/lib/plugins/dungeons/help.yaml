dungeons:
  aliases: [dungeon, lockout]
  text: |
    A dungeon is a place that each group has to itself. Make your &Ygroup&D first, then walk in: whoever is in it
    arrives in the same copy, and nothing that you kill there comes back.

    Once you have won a dungeon, you must wait before you can begin it again. You can still go back into your own
    copy while it is open. It closes when it has stood empty for a while, and then your corpse is brought to where
    characters begin, and what you dropped is left at the way in.

    If you quit inside, you come back at the way in. After a reboot, a dungeon that you had not won begins afresh.
