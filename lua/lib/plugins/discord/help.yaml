discord:
  text: |
    A game can copy some of its channels, and news of levels gained, to a
    Discord server. Tells, notes and what you say in a room are never copied.
    Nothing that you type can ping anyone there, or change how the text looks.

webhooks:
  level: 51
  text: |
    The discord plug-in does nothing until moonkeep.yaml has a webhook's address
    under &Yendpoints&D: as &Ydiscord&D for channels and levels, or as &Ydiscord_staff&D for
    script errors, trouble with saving, and players' reports. Reboot after adding
    one. &Youtbox&D shows what is waiting, and why a webhook is not taking it.
