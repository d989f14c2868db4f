clan:
  aliases: [clans, clan ranks, clan hall, clan vault]
  text: |
    A clan has a roster, a channel (&Yclantalk&D), a vault, and its name in &Ywho&D. You can be in one at a time.
    Whoever founds one pays a fee, and leads it. Others join once they are invited.

    Each rank can also do what the lower ones can:
      recruit   Talks, enters the hall, and puts things in the vault
      member    Takes things out of the vault
      officer   Invites, and expels or changes the rank of those below them
      deputy    Can therefore make officers
      leader    Disbands the clan, or steps down by making another its leader

    A new clan is given a hall, if one is free, which nobody else can enter. The vault is reached from there, or
    by a clan with no hall from a common room. &Yclan&D tells you where.

clanset:
  level: 55
  text: |
    Write a clan's name as one word, such as silverhand. "clanset CLAN disband" destroys whatever is in the vault.

    A clan whose last member is deleted is kept if its vault holds anything. Give it a leader, or disband it.
