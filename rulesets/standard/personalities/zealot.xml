<!-- Hates easily, and does not forgive. -->
<factionAI>
  <var name="zealot"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="conquering=1 expansionist=1"/>
    <var warstate="genocide"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="0.7"/>
      <var peaceful="low"/>
    </base>
    <war>
      <var aggressive="high"/>
      <var peaceful="low"/>
    </war>
    <var vengeful="high"/>
    <var cooperation="0.35"/>
  </attitude>
</factionAI>
