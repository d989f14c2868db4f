# A skill with effects is typed as a command. Classes say who learns it, and when.

kick:
  description: Kick an enemy, for some harm besides your weapon's.
  target: enemy
  move: 3
  lag: 1.5
  effects:
    - { do: damage, dice: 1d6, per_level: 0.8, kind: blunt }
backstab:
  description: Open a fight with one terrible blow. You need a weapon, and a victim who is not yet badly hurt.
  aliases: [bs]
  target: enemy
  move: 5
  lag: 2
  peaceful: true
  effects:
    - { do: ambush, times: 2.5, per_level: 0.12 }
bash:
  description: Knock an enemy down, so that it spends a round getting up.
  target: enemy
  move: 8
  lag: 3
  effects:
    - { do: damage, dice: 1d4, per_level: 0.3, kind: blunt }
    - { do: knock_down }
disarm:
  description: Twist the weapon out of an enemy's hand.
  target: enemy
  move: 5
  lag: 2
  effects:
    - { do: disarm }
rescue:
  description: Step in front of a friend, and take the blows that were meant for them.
  target: ally
  move: 5
  effects:
    - { do: rescue }
sneak:
  description: Come and go unannounced for a while.
  move: 2
  lag: 0.5
  peaceful: true
  effects:
    - do: affect
      affects: [sneak]
      ticks: 5
      ticks_per_level: 0.5
      begins: You begin to tread softly.
      ends: Your steps can be heard again.
hide:
  description: Keep out of sight until you move or fight.
  lag: 0.5
  peaceful: true
  effects:
    - {
        do: affect,
        affects: [hide],
        ticks: 24,
        begins: You melt into the shadows.,
        ends: You step out of hiding.,
      }

# The engine knows the rest by name. Removing one takes it out of the game.

dodge: { description: Slip away from some blows. Works by itself. }
parry: { description: Turn some blows aside with your weapon. Works by itself. }
second attack: { description: Often strike twice in a round. Works by itself. }
third attack: { description: Sometimes strike a third time in a round. Works by itself. }
enhanced damage: { description: Strike up to a quarter harder. Works by itself. }
pick: { description: Open a lock without its key., aliases: [pick lock], peaceful: true }
steal: { description: Take gold or an item unnoticed., peaceful: true, lag: 2 }
search: { description: Find hidden exits and things., peaceful: true }
scan: { description: See who is in the rooms around you., lag: 0.25 }
track: { description: Find the way to someone in the same area., peaceful: true, move: 2, lag: 0.5 }
