<?xml version="1.0" encoding="UTF-8"?>
<!-- The German is model-written, and no German speaker has reviewed it. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-signpost-game+json">
    <comment>Signpost saved game</comment>
    <comment xml:lang="de">Pfeilpfad-Spielstand</comment>
    <sub-class-of type="application/json"/>
    <!-- With the icon alone, GTK would prefer the usual picture of text, which the theme itself has. -->
    <icon name="games.snakesignpost.Signpost"/>
    <generic-icon name="games.snakesignpost.Signpost"/>
    <glob pattern="*.signpost"/>
    <!-- From priority 80, the contents decide for a name that several types share, as they do *.json. -->
    <magic priority="80">
      <!-- A save starts {"version":1,"puzzle":"5x5: and the masks let each 0 below be any digit. -->
      <match type="string" offset="0" value='{"version":0,"puzzle":"0'
             mask="0xfffffffffffffffffffffff0fffffffffffffffffffffff0">
        <match type="string" offset="24:25" value="x0" mask="0xfff0">
          <match type="string" offset="26:28" value=":"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-sgt-signpost-game">
    <comment>Signpost saved game from Simon Tatham's puzzles</comment>
    <comment xml:lang="de">Pfeilpfad-Spielstand aus Simon Tathams Rätselsammlung</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.snakesignpost.Signpost"/>
    <generic-icon name="games.snakesignpost.Signpost"/>
    <magic priority="80">
      <match type="string" offset="0" value="SAVEFILE:41:Simon Tatham's Portable Puzzle Collection">
        <match type="string" offset="54:80" value="GAME    :8:Signpost"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-snake-game+json">
    <comment>Snakes and Ladders game</comment>
    <comment xml:lang="de">Leiterspiel</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.snakesignpost.PlayTogether"/>
    <generic-icon name="games.snakesignpost.PlayTogether"/>
    <glob pattern="*.snakegame"/>
    <magic priority="80">
      <match type="string" offset="1:16" value='"format"'>
        <match type="string" offset="10:32" value='"snake-game"'/>
      </match>
    </magic>
  </mime-type>
  <!-- A board is only integers, so nothing in its contents tells it from other text. -->
  <mime-type type="text/x-snake-board">
    <comment>Snakes and Ladders board</comment>
    <comment xml:lang="de">Leiterspiel-Brett</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.snakesignpost.Snake"/>
    <generic-icon name="games.snakesignpost.Snake"/>
    <glob pattern="*.snakeboard"/>
  </mime-type>
</mime-info>
