<!-- A trading house with a navy. Its crews stay while it is winning. -->
<factionAI>
  <var name="syndicate"/>
  <var organization="standard"/>
  <personalities>
    <var basestate="merchant=2, expansionist=1"/>
    <var warstate="guerilla=1, military=1"/>
  </personalities>
  <attitude>
    <base><var aggressive="medium" peaceful="medium"/></base>
    <war><var aggressive="high" peaceful="medium"/></war>
    <var vengeful="high"/>
    <var cooperation="medium"/>
  </attitude>
  <merchant><var discipline="high" aggressive="medium" loyalty="low"/></merchant>
  <noncombative><var discipline="medium" aggressive="low" loyalty="low"/></noncombative>
  <combative><var discipline="medium" aggressive="medium" loyalty="low"/></combative>
</factionAI>
