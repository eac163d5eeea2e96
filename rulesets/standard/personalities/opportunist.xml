<!-- Strikes the weak and the busy, and stops when it stops paying. -->
<factionAI>
  <var name="opportunist"/>
  <var organization="loose"/>
  <personalities>
    <var basestate="expansionist=3 merchant=1"/>
    <var warstate="military"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="0.65"/>
      <var peaceful="0.3"/>
    </base>
    <war>
      <var aggressive="medium"/>
      <var peaceful="medium"/>
    </war>
    <var guile="high"/>
    <var vengeful="low"/>
    <var cooperation="0.4"/>
  </attitude>
</factionAI>
