<!-- Wants no ties, and long remembers whoever disturbs it. -->
<factionAI>
  <var name="hermit"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="isolationist"/>
    <var warstate="guerilla"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="0.25"/>
      <var peaceful="medium"/>
    </base>
    <war>
      <var aggressive="medium"/>
      <var peaceful="medium"/>
    </war>
    <var vengeful="high"/>
    <var cooperation="low"/>
  </attitude>
</factionAI>
