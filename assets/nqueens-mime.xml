<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nqueens-game">
    <comment>N-Queens game</comment>
    <sub-class-of type="application/json"/>
    <icon name="nqueens"/>
    <glob pattern="*.nqueens"/>
    <magic>
      <match type="string" offset="0:32" value="&quot;nqueens-game&quot;"/>
    </magic>
  </mime-type>
</mime-info>
