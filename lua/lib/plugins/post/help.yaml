post:
  aliases: [parcel, parcels, mail]
  text: |
    You can send items and coins to anyone, playing or not. It costs nothing.

      &Ypost&D                            list what waits for you, and what you have sent
      &Ypost send Bea sword&D             send an item, or &Y2.sword&D, or &Yall.ring&D
      &Ypost send Bea sword, 50 coins&D   send several things as one parcel
      &Ypost collect&D                    take all that waits for you

    To send or collect, you must be with a clerk of the post. Any clerk will do.
    What you cannot carry stays in its parcel. A parcel that is not collected in
    time goes back to its sender, who collects it in the same way. Nobody whom
    you &Yignore&D can send you one.
