bank:
  aliases: [banker, banking]
  text: |
    A banker keeps your coins and belongings safe, free of charge, whether you
    are playing or not. Nothing there spoils, and none of it goes into your corpse.

      &Ybalance&D                  see what you have in the bank
      &Ydeposit 50&D               pay in coins, or &Yall coins&D
      &Ydeposit sword&D            hand over an item, or &Y2.sword&D, &Yall.ring&D, &Yall&D
      &Ywithdraw 50&D              take out coins, or &Yall coins&D
      &Ywithdraw sword&D           take back the very item that you left

    You must be with a banker. A bag goes in with all that it holds.
