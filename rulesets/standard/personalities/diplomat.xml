<!-- Seeks friends, and would sooner give ground than fight. -->
<factionAI>
  <var name="diplomat"/>
  <var organization="standard"/>
  <personalities>
    <var basestate="exploratory=2 merchant=1"/>
    <var warstate="hippy"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="low"/>
      <var peaceful="high"/>
    </base>
    <war>
      <var aggressive="low"/>
      <var peaceful="high"/>
    </war>
    <var vengeful="low"/>
    <var cooperation="high"/>
  </attitude>
</factionAI>
