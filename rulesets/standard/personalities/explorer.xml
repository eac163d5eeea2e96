<!-- Curious about everyone, and eager to share research. -->
<factionAI>
  <var name="explorer"/>
  <var organization="loose"/>
  <personalities>
    <var basestate="exploratory"/>
    <var warstate="guerilla"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="0.3"/>
      <var peaceful="0.65"/>
    </base>
    <war>
      <var aggressive="0.35"/>
      <var peaceful="0.65"/>
    </war>
    <var vengeful="0.3"/>
    <var cooperation="0.65"/>
  </attitude>
</factionAI>
