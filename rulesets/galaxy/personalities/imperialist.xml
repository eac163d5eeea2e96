<!-- Grows by settlement or by war, whichever is cheaper. -->
<factionAI>
  <var name="imperialist"/>
  <var organization="tight"/>
  <personalities>
    <var basestate="expansionist=1, conquering=1"/>
    <var warstate="military=2, genocide=1"/>
  </personalities>
  <attitude>
    <base><var aggressive="high" peaceful="medium"/></base>
    <war><var aggressive="high" peaceful="low"/></war>
    <var vengeful="medium"/>
    <var cooperation="medium"/>
  </attitude>
  <merchant><var discipline="medium" aggressive="low" loyalty="medium"/></merchant>
  <noncombative><var discipline="high" aggressive="low" loyalty="medium"/></noncombative>
  <combative><var discipline="high" aggressive="medium" loyalty="high"/></combative>
</factionAI>
