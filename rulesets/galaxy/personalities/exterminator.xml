<!-- Accepts no surrender. -->
<factionAI>
  <var name="exterminator"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="conquering"/>
    <var warstate="genocide"/>
  </personalities>
  <attitude>
    <base><var aggressive="high" peaceful="low"/></base>
    <war><var aggressive="high" peaceful="low"/></war>
    <var vengeful="high"/>
    <var cooperation="low"/>
  </attitude>
  <merchant><var discipline="high" aggressive="medium" loyalty="medium"/></merchant>
  <noncombative><var discipline="high" aggressive="medium" loyalty="medium"/></noncombative>
  <combative><var discipline="high" aggressive="high" loyalty="high"/></combative>
</factionAI>
