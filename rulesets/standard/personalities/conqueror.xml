<!-- Takes what it can, and fights on until it has won. -->
<factionAI>
  <var name="conqueror"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="conquering"/>
    <var warstate="military"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="high"/>
      <var peaceful="low"/>
    </base>
    <war>
      <var aggressive="high"/>
      <var peaceful="low"/>
    </war>
    <var vengeful="medium"/>
    <var cooperation="low"/>
  </attitude>
</factionAI>
