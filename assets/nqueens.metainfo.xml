<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An ID is a reversed domain. The project has none, so this one is reserved and names nobody. -->
  <id>invalid.nqueens.nqueens</id>
  <name>N-Queens</name>
  <summary>Play, solve, browse and learn the N-Queens puzzle</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Place n queens on a board of n by n squares so that none attacks another. Play by hand with a
      coach, browse every solution, and watch backtracking work beside brute force.
    </p>
    <p>Boards can be exported as pictures and worksheets. The same engine serves scripts.</p>
  </description>
  <launchable type="desktop-id">nqueens.desktop</launchable>
  <provides>
    <binary>nqueens</binary>
    <binary>nqueensw</binary>
    <mediatype>application/x-nqueens-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
