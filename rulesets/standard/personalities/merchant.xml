<!-- Trades with anyone, and counts the cost of every war. -->
<factionAI>
  <var name="merchant"/>
  <var organization="standard"/>
  <personalities>
    <var basestate="merchant"/>
    <var warstate="guerilla"/>
  </personalities>
  <attitude>
    <base>
      <var aggressive="low"/>
      <var peaceful="medium"/>
    </base>
    <war>
      <var aggressive="low"/>
      <var peaceful="high"/>
    </war>
    <var vengeful="low"/>
    <var cooperation="high"/>
  </attitude>
</factionAI>
