<!-- Starts few wars, and stands by its allies. -->
<factionAI>
  <var name="guardian"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="isolationist=1 exploratory=1"/>
    <var warstate="military"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="0.35"/>
      <var peaceful="medium"/>
    </base>
    <war>
      <var aggressive="0.65"/>
      <var peaceful="0.35"/>
    </war>
    <var vengeful="medium"/>
    <var cooperation="high"/>
  </attitude>
</factionAI>
